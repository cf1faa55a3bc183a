import { after, HOUR, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import type { Estate } from "./estate";
import { isFrozen, modifiersOf } from "./modifiers";
import { harvestOf, type Producing } from "./production";

/** How much more of its own good a ground eats in an hour than it grows. */
export function deficitOf(ground: Estate): number {
  return isFrozen(ground) ? 0 : Math.max(0, modifiersOf(ground).upkeep - harvestOf(ground));
}

/** The own good in the store and at the Allotment, in the 3,600,000ths that tills count in. */
function foodParts({ buildings, good, stock }: Producing): number {
  const allotment = buildings.find(({ kind }) => kind === "allotment");
  return ((stock?.[good] ?? 0) + (allotment?.takings[good] ?? 0)) * HOUR + (allotment?.remainder[good] ?? 0);
}

/** All that there is to eat: the own good in the store, and what waits at the Allotment. */
export const foodOf = (ground: Producing): number => Math.floor(foodParts(ground) / HOUR);

/**
 * When the food is down to `level`, if nothing changes: `settledAt` if it already is. Null while the Allotment covers
 * the upkeep or the ground is frozen, however little there is.
 */
export function foodLastsUntil(ground: Producing, level: number): WorldInstant | null {
  const deficit = deficitOf(ground);
  if (deficit === 0) return null;
  const wait = Math.ceil((foodParts(ground) - level * HOUR) / deficit);
  return wait <= 0 ? ground.settledAt : after(worldInstant(Math.floor(ground.settledAt)), wait);
}
