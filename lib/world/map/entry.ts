import { footingsAmong } from "@/lib/alliances";
import { longWaitUntil } from "@/lib/duels";
import { refuse, type Db, type Reader } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { Cell } from "../rules/map/cells";
import { arenaKeeper, presentEra } from "./arena/era";
import { claimRefusals } from "./landmarks/room";
import type { Site } from "./sites";

/** Where one club or several are bound, and what for. */
export interface Destination {
  readonly to: Site;
  readonly mission: "attack" | "reinforce";
}

export interface Comer {
  readonly clubId: string;
  readonly from: Cell;
}

type Refusals = (comer: Comer) => GameError | null;

async function arenaRefusals(reader: Reader, { mission }: Destination, clubIds: readonly string[]): Promise<Refusals> {
  const { db } = reader;
  const { isOpen, opensAt } = await presentEra(reader);
  if (!isOpen) return () => refuse("world.arenaClosed", longWaitUntil(reader, opensAt));
  const members = await db.allianceMember.findMany({ where: { clubId: { in: [...clubIds] } } });
  const targetId = await arenaKeeper(db);
  const footingOf = await footingsAmong(reader, { clubIds, targetIds: targetId === null ? [] : [targetId] });
  return ({ clubId }) => {
    if (!members.some((member) => member.clubId === clubId)) return refuse("world.arenaForAlliances");
    const footing = targetId === null ? null : footingOf({ clubId, targetId });
    if (mission === "reinforce") return footing?.reinforce.allowed ? null : refuse("world.arenaNotOurs");
    return footing && !footing.attack.allowed ? refuse("world.arenaOfFriends") : null;
  };
}

/**
 * What the place itself has against these clubs' marches, at departure and on arrival. A ground or a held landmark has
 * a club, and the rules between clubs apply to it besides.
 */
export async function siteRefusals(
  reader: Reader,
  destination: Destination,
  clubIds: readonly string[],
): Promise<Refusals> {
  const { to, mission } = destination;
  if (to.kind === "arena") return arenaRefusals(reader, destination, clubIds);
  if (to.kind !== "landmark" || to.clubId !== null) return () => null;
  if (mission === "reinforce") return () => refuse("world.nobodyToReinforce");
  const refusalOf = await claimRefusals(reader.db, clubIds, to);
  return ({ clubId, from }) => refusalOf(clubId, from);
}

/** The club that an attack on a site is an attack on. Null where there are only locals. */
export async function defenderOf(db: Db, { kind, clubId }: Site): Promise<string | null> {
  return kind === "arena" ? arenaKeeper(db) : clubId;
}
