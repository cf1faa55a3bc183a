import { loadBadge } from "@/lib/clubs";
import { groundNow } from "@/lib/ground";
import { lookOf, type BuildingKind, type Look } from "@/lib/ground/rules/buildings";
import { levelOf, populationOf } from "@/lib/ground/rules/estate";
import { productionOf, takingsOf } from "@/lib/ground/rules/production";
import type { Good } from "@/lib/ground/rules/stock";
import { anyClub, defineQuery, nothing, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { toReal } from "@/lib/platform/rules/timeline";
import { groundSitesOf, type Site } from "../../map/sites";
import { loadMarches, type March } from "../../marches/march";
import type { Cell } from "../../rules/map/cells";
import type { Depot } from "../../rules/satellites/haul";
import { loyaltyAt } from "../../rules/satellites/loyalty";
import { headcount } from "../../rules/supporters/troops";
import { troopsAtHome } from "../../supporters/garrisons";
import { depotOf } from "../road";
import { satelliteRoom } from "../room";

const POSTCARD: readonly BuildingKind[] = ["allotment", "clubhouse", "warehouse"];

interface Summary extends Depot, Cell {
  readonly name: string;
  readonly good: Good;
  readonly population: number;
  readonly looks: readonly { readonly kind: BuildingKind; readonly look: Look }[];
  readonly stock: Stock;
  readonly takings: Stock;
  readonly hourly: Stock;
  readonly upkeep: number;
  readonly works: number;
  readonly supporters: number;
  readonly dealmakers: number;
  /** Null at the home ground, which is never lost. */
  readonly loyalty: number | null;
  readonly isAttackComing: boolean;
}

async function summaryOf(reader: Reader, { id, name, x, y }: Site, marches: readonly March[]): Promise<Summary> {
  const { db, worldNow } = reader;
  const [ground, troops] = [await groundNow(reader, id), await troopsAtHome(db, id)];
  const { good, stock, buildings, attackUntil } = ground;
  const shaken = ground.isSatellite ? await db.loyalty.findUnique({ where: { groundId: id } }) : null;
  return {
    ...(await depotOf(db, ground, marches)),
    ...{ name: name ?? "", x, y, good, stock },
    population: populationOf(ground),
    looks: POSTCARD.map((kind) => ({ kind, look: lookOf(levelOf(ground, kind)) })),
    takings: takingsOf(ground),
    hourly: productionOf(ground),
    upkeep: ground.modifiers.upkeep,
    works: buildings.filter(({ work }) => work).length,
    supporters: headcount(troops),
    dealmakers: troops.dealmaker,
    loyalty: ground.isSatellite ? loyaltyAt(shaken?.fullAt, worldNow) : null,
    isAttackComing: attackUntil !== null && attackUntil > worldNow,
  };
}

/** It is named with the ground's queries, so that whatever refreshes them refreshes it. */
export const overview = defineQuery({
  name: "ground.overview",
  summary: "All of the caller's grounds, the room for more, and the lorries and founders on the road",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, runtime } = reader;
    const marches = await loadMarches(db, { clubId, mission: { in: ["found", "haul"] } });
    const sites = await groundSitesOf(db, clubId);
    return {
      club: await loadBadge(db, clubId),
      grounds: await Promise.all(sites.map((site) => summaryOf(reader, site, marches))),
      room: await satelliteRoom(db, clubId),
      journeys: marches.map(({ id, mission, leg, homeId, siteName, x, y, cargo, departedAt, arrivesAt }) => ({
        ...{ id, homeId, x, y, cargo },
        isHaul: mission === "haul",
        isReturning: leg !== "out",
        place: siteName ?? "",
        departedAt: toReal(runtime.timeline, departedAt),
        arrivesAt: toReal(runtime.timeline, arrivesAt),
      })),
      worldSpeed: runtime.config.worldSpeed,
    };
  },
});
