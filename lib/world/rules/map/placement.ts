import type { Random } from "@/lib/platform/rules/random";
import { ARENA_CLEARING, GOODS_REACH, NEIGHBOUR_DISTANCE } from "./balance";
import { cellsWithin, CENTRE, distance, isOnMap, type Cell } from "./cells";
import { landmarkAt } from "./landmarks";

export interface Neighbour extends Cell {
  readonly good: string;
}

/** How far around an anchor `spotBeside` needs to know the grounds. */
export const SURVEY_REACH = NEIGHBOUR_DISTANCE.max + GOODS_REACH;

/** In cells nearer the centre: what a missing good is worth, and how much chance keeps the ring from being a grid. */
const GOOD_WEIGHT = 3;
const SCATTER = 1.2;

/** Whether a ground could stand here if none did. */
export const isBuildable = (cell: Cell): boolean =>
  isOnMap(cell) && distance(cell, CENTRE) >= ARENA_CLEARING && landmarkAt(cell) === null;

interface Search {
  readonly anchor: Cell;
  readonly neighbours: readonly Neighbour[];
  /** The newcomer's own. */
  readonly good: string;
  /** The least distance from every other ground. */
  readonly spacing: number;
}

/**
 * The best free cell beside `anchor`: near all three goods, and as near the centre as may be.
 * Each club is the next one's anchor, so they wind around the settled land in a growing ring.
 */
export function spotBeside({ anchor, neighbours, good, spacing }: Search, random: Random): Cell | null {
  let best: { cell: Cell; cost: number } | null = null;
  for (const cell of cellsWithin(anchor, NEIGHBOUR_DISTANCE.max)) {
    if (neighbours.some((other) => distance(cell, other) < spacing) || !isBuildable(cell)) continue;
    const near = neighbours.filter((other) => distance(cell, other) <= GOODS_REACH);
    const goods = new Set([good, ...near.map((other) => other.good)]);
    const cost = distance(cell, CENTRE) - goods.size * GOOD_WEIGHT + random.next() * SCATTER;
    if (!best || cost < best.cost) best = { cell, cost };
  }
  return best?.cell ?? null;
}
