import type { Random } from "@/lib/platform/rules/random";
import { ARENA_CLEARING, GOODS_REACH, MAP_RADIUS, NEIGHBOUR_DISTANCE } from "./balance";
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
function spotBeside({ anchor, neighbours, good, spacing }: Search, random: Random): Cell | null {
  let best: { cell: Cell; cost: number } | null = null;
  const close = neighbours.filter((other) => distance(anchor, other) < NEIGHBOUR_DISTANCE.max + spacing);
  for (const cell of cellsWithin(anchor, NEIGHBOUR_DISTANCE.max)) {
    if (close.some((other) => distance(cell, other) < spacing) || !isBuildable(cell)) continue;
    const near = neighbours.filter((other) => distance(cell, other) <= GOODS_REACH);
    const goods = new Set([good, ...near.map((other) => other.good)]);
    const cost = distance(cell, CENTRE) - goods.size * GOOD_WEIGHT + random.next() * SCATTER;
    if (!best || cost < best.cost) best = { cell, cost };
  }
  return best?.cell ?? null;
}

export const RECENT_ANCHORS = 12;
const OTHER_ANCHORS = 12;

export interface Settled {
  /** The latest homes, newest first. */
  readonly recent: readonly Cell[];
  /** At least the grounds within `SURVEY_REACH` of a cell. */
  around(cell: Cell): Promise<readonly Neighbour[]>;
}

/** Beside the latest clubs if there is room; else elsewhere on their ring; and on a crowded map, in any gap. */
export async function findHome(settled: Settled, good: string, random: Random): Promise<Cell | null> {
  const { recent } = settled;
  const ring = recent[0] ? distance(recent[0], CENTRE) : ARENA_CLEARING;
  const onRing = Array.from({ length: OTHER_ANCHORS }, (_, step) => {
    const angle = random.next() * 2 * Math.PI;
    return { x: Math.round((ring + step) * Math.cos(angle)), y: Math.round((ring + step) * Math.sin(angle)) };
  });
  const anywhere = onRing.map(() => ({
    x: random.int(-MAP_RADIUS, MAP_RADIUS),
    y: random.int(-MAP_RADIUS, MAP_RADIUS),
  }));
  const rounds = [
    { spacing: NEIGHBOUR_DISTANCE.min, anchors: [...recent, ...onRing] },
    { spacing: 2, anchors: [...recent.slice(0, 1), ...anywhere] },
    { spacing: 1, anchors: anywhere },
  ];
  for (const { spacing, anchors } of rounds) {
    for (const anchor of anchors) {
      const cell = spotBeside({ anchor, neighbours: await settled.around(anchor), good, spacing }, random);
      if (cell) return cell;
    }
  }
  return null;
}

/** The whole map in memory, for placing many clubs in a row. */
export class Survey implements Settled {
  private readonly squares = new Map<string, Neighbour[]>();

  constructor(
    grounds: readonly Neighbour[],
    public recent: readonly Cell[],
  ) {
    for (const ground of grounds) this.file(ground);
  }

  addHome(home: Neighbour): void {
    this.file(home);
    this.recent = [home, ...this.recent.slice(0, RECENT_ANCHORS - 1)];
  }

  around(cell: Cell): Promise<Neighbour[]> {
    const steps = [-SURVEY_REACH, 0, SURVEY_REACH];
    const near = steps.flatMap((x) =>
      steps.flatMap((y) => this.squares.get(squareOf({ x: cell.x + x, y: cell.y + y })) ?? []),
    );
    return Promise.resolve(near.filter((ground) => distance(ground, cell) <= SURVEY_REACH));
  }

  private file(ground: Neighbour): void {
    this.squares.set(squareOf(ground), [...(this.squares.get(squareOf(ground)) ?? []), ground]);
  }
}

const squareOf = ({ x, y }: Cell): string => `${Math.floor(x / SURVEY_REACH)},${Math.floor(y / SURVEY_REACH)}`;
