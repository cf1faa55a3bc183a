import { travelTime, type Cell } from "../map/cells";
import { SUPPORTERS } from "../supporters/balance";
import { kindsIn, type Troops } from "../supporters/troops";

/** What a march goes to do. */
export type Mission = "attack" | "reinforce" | "found" | "haul";

/** On the way, at the far end while the match is played, coming home, or at home and hoarse. */
export type Leg = "out" | "there" | "back" | "resting";

/** Cells an hour: everyone keeps to the slowest. */
export function paceOf(troops: Troops): number {
  return Math.min(...kindsIn(troops).map((kind) => SUPPORTERS[kind].speed));
}

export const journeyTime = (from: Cell, to: Cell, troops: Troops): number => travelTime(from, to, paceOf(troops));
