import { isOnMap, type Cell } from "./cells";

/** How a place's club stands with the viewer. */
export type Relation = "own" | "mate" | "ally" | "pact" | "neutral" | "enemy";

export const LIST_FILTERS = ["all", "grounds", "landmarks", "friends", "enemies"] as const;
export type ListFilter = (typeof LIST_FILTERS)[number];

/** Reads coordinates as people write them: "12 -7", "(12, −7)", "12|-7". Null if they aren't, or are off the map. */
export function cellIn(typed: string): Cell | null {
  const [, x, y] = /^[\s([]*([+-]?\d{1,3})[\s,;|/]+([+-]?\d{1,3})[\s)\]]*$/.exec(typed.replace(/[−–]/g, "-")) ?? [];
  const cell = { x: Number(x) + 0, y: Number(y) + 0 };
  return isOnMap(cell) ? cell : null;
}
