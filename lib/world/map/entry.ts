import { allianceIdOf, footingBetween } from "@/lib/alliances";
import { longWaitUntil } from "@/lib/duels";
import { refuse, type Db, type Reader } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { Cell } from "../rules/map/cells";
import { arenaKeeper, presentEra } from "./arena/era";
import { claimRefusal } from "./landmarks/room";
import type { Site } from "./sites";

export interface SiteApproach {
  readonly clubId: string;
  readonly from: Cell;
  readonly to: Site;
  readonly mission: "attack" | "reinforce";
}

async function arenaRefusal(reader: Reader, { clubId, mission }: SiteApproach): Promise<GameError | null> {
  const { db } = reader;
  const { isOpen, opensAt } = await presentEra(reader);
  if (!isOpen) return refuse("world.arenaClosed", longWaitUntil(reader, opensAt));
  if ((await allianceIdOf(db, clubId)) === null) return refuse("world.arenaForAlliances");
  const targetId = await arenaKeeper(db);
  const footing = targetId === null ? null : await footingBetween(reader, { clubId, targetId });
  if (mission === "reinforce") return footing?.reinforce.allowed ? null : refuse("world.arenaNotOurs");
  return footing && !footing.attack.allowed ? refuse("world.arenaOfFriends") : null;
}

/**
 * What the place itself has against a march, at departure and on arrival. A ground or a held landmark has a club,
 * and the rules between clubs apply to it besides.
 */
export async function siteRefusal(reader: Reader, approach: SiteApproach): Promise<GameError | null> {
  const { clubId, from, to, mission } = approach;
  if (to.kind === "arena") return arenaRefusal(reader, approach);
  if (to.kind !== "landmark" || to.clubId !== null) return null;
  return mission === "reinforce" ? refuse("world.nobodyToReinforce") : claimRefusal(reader.db, clubId, from, to);
}

/** The club that an attack on a site is an attack on. Null where there are only locals. */
export async function defenderOf(db: Db, { kind, clubId }: Site): Promise<string | null> {
  return kind === "arena" ? arenaKeeper(db) : clubId;
}
