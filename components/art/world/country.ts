import { cellChance } from "@/lib/world/rules/map/cells";
import { patches } from "../draw/texture";
import { wrap } from "../ground/kit/walls";

/** A cell's side, in art pixels. Columns run east like x, and rows south, against y. */
export const CELL = 48;

export const LAND_KINDS = [
  "meadow",
  "pasture",
  "pond",
  "copse",
  "pines",
  "crags",
  "wheat",
  "stubble",
  "ploughed",
  "sunflowers",
  "lavender",
  "vineyard",
  "olives",
  "almonds",
  "farmhouse",
  "village",
  "church",
] as const;
export type Land = (typeof LAND_KINDS)[number];
export const LAND_VARIANTS = 6;

/** Roads and rivers follow the borders between cells, so no ground ever stands on one. */
const BLOCK = 10;
const RIVER_EVERY = 3;

/** Where a line of a block runs at `along`. It turns only near the block's edge, so lines cross square. */
function course(block: number, along: number, salt: number): number {
  const stretch = Math.floor(along / BLOCK) * 3 + Number(wrap(along, BLOCK) >= 2) + Number(wrap(along, BLOCK) >= 8);
  return block * BLOCK + 3 + Math.floor(patches(stretch * 10, block * 170 + salt, 17) * 5);
}

/** Which ways a line leaves a corner, as bits. */
export const WAYS = { north: 1, east: 2, south: 4, west: 8 } as const;

function waysOf(across: number, along: number, salt: number, [back, on, less, more]: readonly number[]): number {
  const block = Math.floor(across / BLOCK);
  const [from, to] = [course(block, along - 1, salt), course(block, along, salt)];
  const [least, most] = [Math.min(from, to), Math.max(from, to)];
  if (across < least || across > most) return 0;
  const ways = [across === from && back, across === to && on, across > least && less, across < most && more];
  return ways.reduce<number>((sum, way) => sum + Number(way), 0);
}

/** The road and the river at a cell's north-west corner. */
export function waysAt(column: number, row: number): { road: number; river: number } {
  const { north, east, south, west } = WAYS;
  const level = waysOf(row, column, 0, [west, east, north, south]);
  const upright = waysOf(column, row, 85, [north, south, west, east]);
  const isRiver = wrap(Math.floor(column / BLOCK), RIVER_EVERY) === 1;
  return isRiver ? { road: level, river: upright } : { road: level | upright, river: 0 };
}

function villageAt(column: number, row: number): Land | undefined {
  const [across, down] = [Math.floor(column / BLOCK), Math.floor(row / BLOCK)];
  if (cellChance(across, down, 11) > 0.7) return undefined;
  const [east, south] = [column - course(across, down * BLOCK + 5, 85), row - course(down, across * BLOCK + 5, 0)];
  if (east === 0 && south === -1) return "church";
  return Math.hypot(east + 0.5, south + 0.5) < 0.8 + cellChance(column, row, 12) * 1.3 ? "village" : undefined;
}

const CROPS: readonly (readonly Land[])[] = [
  ["wheat", "wheat", "wheat", "stubble", "sunflowers", "ploughed"],
  ["vineyard", "vineyard", "vineyard", "vineyard", "olives", "lavender"],
  ["olives", "olives", "olives", "almonds", "almonds", "stubble"],
];

/** Woods on the high land, crops in the valleys, meadows between, and a village at most crossroads. */
export function landAt(column: number, row: number): Land {
  const chance = cellChance(column, row, 13);
  const height = patches(column + 900, row + 900, 5) * 0.7 + patches(column, row, 19) * 0.3 + (chance - 0.5) * 0.08;
  const village = villageAt(column, row);
  if (village) return village;
  if (height > 0.76 && chance > 0.55) return "crags";
  if (height > 0.6) return "pines";
  if (height > 0.54) return "copse";
  const luck = cellChance(column, row, 14);
  if (height > 0.46) return luck < 0.04 ? "pond" : luck < 0.18 ? "pasture" : "meadow";
  if (luck < 0.16) return luck < 0.04 ? "farmhouse" : "meadow";
  const crops = CROPS[Math.floor(patches(column - 500, row + 300, 4) * 5.9) % CROPS.length] ?? [];
  return crops[Math.floor(cellChance(column >> 1, row, 15) * crops.length)] ?? "meadow";
}

export const variantAt = (column: number, row: number): number =>
  Math.floor(cellChance(column, row, 16) * LAND_VARIANTS);
