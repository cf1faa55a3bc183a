import { loadBadge, type ClubBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { after } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadGround } from "../ground";
import { lookOf, type Look } from "../rules/buildings";
import type { Estate, Standing } from "../rules/estate";
import { hourlyOutput, projected, type Till } from "../rules/production";
import { cobbleGain } from "../rules/routes";
import { buildTimeOf } from "../rules/works";

interface OwnBuilding extends Standing, Till {
  readonly look: Look;
  readonly hourly: Stock;
  readonly cobbleGain: number;
  readonly work: { readonly startedAt: number; readonly endsAt: number; readonly paid: Stock } | null;
}

/** Times are real. Tills are as of `asOf`, and fill from there at `worldSpeed`. */
interface OwnGround extends Estate {
  readonly club: ClubBadge;
  readonly stock: Stock;
  readonly asOf: number;
  readonly worldSpeed: number;
  readonly buildings: readonly OwnBuilding[];
}

export async function ownGroundView({ db, now, worldNow, runtime }: Reader, clubId: string): Promise<OwnGround> {
  const [club, settled] = await Promise.all([loadBadge(db, clubId), loadGround(db, clubId)]);
  const ground = projected(settled, worldNow);
  const buildings = ground.buildings.map(({ kind, x, y, level, takings, remainder, work }) => ({
    ...{ kind, x, y, level, takings, remainder },
    look: lookOf(level),
    hourly: hourlyOutput(ground, kind, level),
    cobbleGain: cobbleGain(ground, kind),
    work: work && {
      startedAt: toReal(runtime.timeline, after(work.endsAt, -buildTimeOf(level + 1))),
      endsAt: toReal(runtime.timeline, work.endsAt),
      paid: work.paid,
    },
  }));
  const { good, tiles, results, stock, modifiers } = ground;
  return { club, good, tiles, results, stock, modifiers, buildings, asOf: now, worldSpeed: runtime.config.worldSpeed };
}

export const mine = defineQuery({
  name: "ground.mine",
  summary: "The caller's ground: tiles, buildings, takings, works and stock",
  access: anyClub,
  input: nothing,
  run: (reader, { clubId }) => ownGroundView(reader, clubId),
});
