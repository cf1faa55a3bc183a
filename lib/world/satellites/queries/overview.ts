import { loadBadge } from "@/lib/clubs";
import { escrowOf, groundsNow } from "@/lib/ground";
import { lookOf, type BuildingKind, type Look } from "@/lib/ground/rules/buildings";
import { levelOf, populationOf } from "@/lib/ground/rules/estate";
import { productionOf, takingsOf } from "@/lib/ground/rules/production";
import type { Good } from "@/lib/ground/rules/stock";
import { anyClub, balancesOf, defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { groundSitesOf, type Site } from "../../map/sites";
import { loadMarches, type March } from "../../marches/march";
import type { Cell } from "../../rules/map/cells";
import type { Depot } from "../../rules/satellites/haul";
import { loyaltyAt } from "../../rules/satellites/loyalty";
import { headcount, NOBODY } from "../../rules/supporters/troops";
import { isGuest, loadGarrisons } from "../../supporters/garrisons";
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

async function summariesOf(reader: Reader, sites: readonly Site[], marches: readonly March[]): Promise<Summary[]> {
  const { db, worldNow } = reader;
  const ids = sites.map(({ id }) => id);
  const [grounds, garrisons, loyalties, held] = await Promise.all([
    groundsNow(reader, ids),
    loadGarrisons(db, { siteId: { in: ids } }),
    db.loyalty.findMany({ where: { groundId: { in: ids } } }),
    balancesOf(db, ids.map(escrowOf)),
  ]);
  return sites.flatMap(({ id, name, x, y }) => {
    const ground = grounds.find((one) => one.id === id);
    if (!ground) return [];
    const { good, stock, buildings, attackUntil } = ground;
    const troops = garrisons.find((garrison) => garrison.siteId === id && !isGuest(garrison))?.troops ?? NOBODY;
    const shaken = loyalties.find(({ groundId }) => groundId === id);
    return {
      ...depotOf(ground, held(escrowOf(id)), marches),
      name: name ?? "",
      x,
      y,
      good,
      stock,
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
  });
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
      grounds: await summariesOf(reader, sites, marches),
      room: await satelliteRoom(db, clubId),
      journeys: marches.map(({ id, mission, leg, homeId, siteName, x, y, cargo, departedAt, arrivesAt }) => ({
        id,
        homeId,
        x,
        y,
        cargo,
        isHaul: mission === "haul",
        isReturning: leg !== "out",
        place: siteName ?? "",
        departedAt: shownTime(reader, departedAt),
        arrivesAt: shownTime(reader, arrivesAt),
      })),
      worldSpeed: runtime.config.worldSpeed,
    };
  },
});
