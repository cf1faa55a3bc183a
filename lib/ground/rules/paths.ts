import TinyQueue from "tinyqueue";
import { WALKING_TIME, WALKING_TIME_IN_MUD } from "./balance";
import { sizeOf } from "./buildings";
import { EVERY_SPOT, indexOf, isOnGrid, type Spot } from "./grid";
import { rectangle, tileAt, type Layout, type TileKind } from "./tiles";

/** What it costs to step onto each tile, by `indexOf`. A tile that can't be entered costs `Infinity`. */
export type WalkMap = readonly number[];

/** How long a step takes, against 1 on grass. */
export function walkingTime(tile: TileKind, isRaining: boolean): number {
  return tile === "dirt" && isRaining ? WALKING_TIME_IN_MUD : WALKING_TIME[tile];
}

export function walkMap({ buildings, tiles }: Layout, costOf: (tile: TileKind) => number): WalkMap {
  const costs = EVERY_SPOT.map((spot) => costOf(tileAt(tiles, spot)));
  for (const building of buildings) {
    const far = sizeOf(building.kind) - 1;
    for (const spot of rectangle(building, { x: building.x + far, y: building.y + far })) {
      costs[indexOf(spot)] = Infinity;
    }
  }
  return costs;
}

const STEPS = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;

/** A*: the cheapest way from any of `starts` to any of `goals`, both ends included, in steps along the grid. */
export function findPath(map: WalkMap, starts: readonly Spot[], goals: readonly Spot[]): Spot[] | undefined {
  const costOf = (spot: Spot): number => (isOnGrid(spot) ? (map[indexOf(spot)] ?? Infinity) : Infinity);
  const ends = goals.filter((goal) => costOf(goal) < Infinity);
  if (ends.length === 0) return undefined;
  const cheapest = Math.min(...map);
  const stepsLeft = ({ x, y }: Spot): number =>
    Math.min(...ends.map((end) => Math.abs(end.x - x) + Math.abs(end.y - y)));

  const best = new Map<number, number>();
  const open = new TinyQueue<Trail>([], (one, other) => one.estimate - other.estimate);
  const reach = (spot: Spot, previous?: Trail): void => {
    const cost = (previous?.cost ?? 0) + costOf(spot);
    if (cost >= (best.get(indexOf(spot)) ?? Infinity)) return;
    best.set(indexOf(spot), cost);
    open.push({ spot, cost, estimate: cost + stepsLeft(spot) * cheapest, previous });
  };

  for (const start of starts) reach(start);
  for (let trail = open.pop(); trail; trail = open.pop()) {
    const { spot } = trail;
    if (stepsLeft(spot) === 0) return spotsOf(trail);
    if (trail.cost !== best.get(indexOf(spot))) continue;
    for (const [dx, dy] of STEPS) reach({ x: spot.x + dx, y: spot.y + dy }, trail);
  }
  return undefined;
}

interface Trail {
  readonly spot: Spot;
  readonly cost: number;
  readonly estimate: number;
  readonly previous?: Trail;
}

function spotsOf(last: Trail): Spot[] {
  const spots: Spot[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.previous) spots.push(trail.spot);
  return spots.reverse();
}
