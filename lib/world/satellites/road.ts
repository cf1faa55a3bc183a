import type { Ground } from "@/lib/ground";
import { capacityOf } from "@/lib/ground/rules/estate";
import { plus, stockFrom } from "@/lib/ground/rules/stock";
import { notify } from "@/lib/inbox";
import { defineHandler } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { findSite } from "../map/sites";
import { marchArrived } from "../marches/events";
import type { March } from "../marches/march";
import { placeParams } from "../marches/notices";
import { unload } from "../marches/station";
import type { Depot } from "../rules/satellites/haul";

/** A ground as one end of a haul, given its club's marches. A lorry that turned back is out until it is home. */
export function depotOf(ground: Ground, escrow: Stock, marches: readonly March[]): Depot {
  const { id, stock } = ground;
  const lorries = marches.filter(({ mission }) => mission === "haul");
  const coming = lorries.filter(({ leg, siteId, homeId }) => (leg === "out" ? siteId : homeId) === id);
  const taken = [stock, escrow, ...coming.map(({ cargo }) => cargo)].reduce(plus);
  const capacity = capacityOf(ground);
  return {
    id,
    capacity,
    room: stockFrom((resource) => Math.max(0, capacity - taken[resource])),
    lorriesOut: lorries.filter(({ homeId }) => homeId === id).length,
  };
}

/** There was room when it left, so it unloads in full. If the ground is no longer the club's, it drives home laden. */
export const unloadOnArrival = defineHandler(marchArrived, async (context, { march }) => {
  const { id, mission, siteId, clubId } = march;
  if (mission !== "haul" || siteId === null) return;
  const isOurs = (await findSite(context.db, siteId))?.clubId === clubId;
  if (isOurs) await unload(context, id, siteId);
  const params = { ...placeParams(march), outcome: isOurs ? "unloaded" : "turned" };
  await notify(context, [clubId], { kind: "lorryArrived", params, href: "/world/grounds" });
});
