import { loadBadge, type ClubBadge } from "@/lib/clubs";
import { anyClub, defineQuery, shownTime, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { loadGround } from "../ground";
import { groundInput } from "../inputs";
import { ownGroundId } from "../owned";
import { groundsOf, type NamedGround } from "../public-ground";
import { lookOf, type Look } from "../rules/buildings";
import type { Estate, Standing } from "../rules/estate";
import { foodLastsUntil } from "../rules/larder";
import { hourlyOutput, projected, type Till } from "../rules/production";
import { wasRaidedSince } from "../rules/refunds";
import { cobbleGain } from "../rules/routes";
import { startOfWork } from "../rules/works";

interface OwnBuilding extends Standing, Till {
  readonly look: Look;
  readonly hourly: Stock;
  readonly cobbleGain: number;
  readonly work: {
    readonly startedAt: number;
    readonly endsAt: number;
    readonly paid: Stock;
    readonly isFinal: boolean;
  } | null;
}

/** Times are real. Tills are as of `asOf`, and fill from there at `worldSpeed`. */
export interface OwnGround extends Estate {
  readonly id: string;
  /** A satellite's name. */
  readonly name: string | null;
  /** All of the club's grounds, its home first. */
  readonly grounds: readonly NamedGround[];
  /** When the last attack on the road arrives. */
  readonly attackUntil: number | null;
  /** When there is nothing left to eat, if supporters eat more than is grown. */
  readonly foodUntil: number | null;
  readonly club: ClubBadge;
  readonly stock: Stock;
  readonly asOf: number;
  readonly worldSpeed: number;
  readonly buildings: readonly OwnBuilding[];
}

async function ownGroundView(reader: Reader, clubId: string, id: string): Promise<OwnGround> {
  const { db, now, worldNow, runtime } = reader;
  const [club, settled, grounds] = await Promise.all([
    loadBadge(db, clubId),
    loadGround(db, id),
    groundsOf(db, clubId),
  ]);
  const ground = projected(settled, worldNow);
  const buildings = ground.buildings.map(({ kind, x, y, level, takings, remainder, work }) => ({
    kind,
    x,
    y,
    level,
    takings,
    remainder,
    look: lookOf(level),
    hourly: hourlyOutput(ground, kind, level),
    cobbleGain: cobbleGain(ground, kind),
    work: work && {
      startedAt: shownTime(reader, startOfWork(level, work.endsAt)),
      endsAt: shownTime(reader, work.endsAt),
      paid: work.paid,
      isFinal: wasRaidedSince(ground, startOfWork(level, work.endsAt)),
    },
  }));
  const { good, tiles, results, stock, modifiers, isSatellite } = ground;

  return {
    id,
    name: grounds.find((one) => one.id === id)?.name ?? null,
    isSatellite,
    grounds,
    attackUntil: shownTime(reader, ground.attackUntil),
    foodUntil: shownTime(reader, foodLastsUntil(ground, 0)),
    club,
    good,
    tiles,
    results,
    stock,
    modifiers,
    buildings,
    asOf: now,
    worldSpeed: runtime.config.worldSpeed,
  };
}

export const mine = defineQuery({
  name: "ground.mine",
  summary: "One of the caller's grounds: tiles, buildings, takings, works and stock",
  access: anyClub,
  input: groundInput,
  run: async (reader, { clubId }, { groundId }) =>
    ownGroundView(reader, clubId, await ownGroundId(reader.db, clubId, groundId)),
});
