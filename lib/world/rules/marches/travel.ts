import { HOUR } from "@/lib/platform/rules/time";
import { SUPPORTERS } from "../supporters/balance";
import { kindsIn, type Troops } from "../supporters/troops";

/** What a march goes to do. */
export const MISSIONS = ["attack", "reinforce", "found", "haul"] as const;
export type Mission = (typeof MISSIONS)[number];

/** On the way, at the far end while the match is played, coming home, or at home and hoarse. */
export type Leg = "out" | "there" | "back" | "resting";

interface Point {
  readonly x: number;
  readonly y: number;
}

export const cellsBetween = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Cells an hour: everyone keeps to the slowest. */
export function paceOf(troops: Troops): number {
  return Math.min(...kindsIn(troops).map((kind) => SUPPORTERS[kind].speed));
}

/** In whole milliseconds of world time. */
export function travelTime(from: Point, to: Point, pace: number): number {
  return Math.ceil((cellsBetween(from, to) / pace) * HOUR);
}
