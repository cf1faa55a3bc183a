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
const LAND_VARIANTS = 6;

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
  ["vineyard", "vineyard", "vineyard", "vineyard", "vineyard", "olives", "wheat", "wheat", "lavender"],
  ["olives", "olives", "olives", "almonds", "almonds", "stubble"],
];

const OPEN_LAND = [
  [0.02, "pond"],
  [0.06, "farmhouse"],
  [0.15, "pasture"],
  [0.3, "copse"],
] as const;

/** A parcel is up to three cells by two, and all of it grows one crop. */
function parcelOf(column: number, row: number): [across: number, down: number] {
  const band = row >> 1;
  const across = Math.floor((column + cellChance(0, band, 17) * 5) / 2.5);
  return [across, cellChance(across, band, 18) < 0.55 ? row : band * 2];
}

/** Woods on the high land, crops in the valleys, meadows between, and a village at most crossroads. */
export function landAt(column: number, row: number): Land {
  const chance = cellChance(column, row, 13);
  const height = patches(column + 900, row + 900, 4) * 0.75 + patches(column, row, 19) * 0.25;
  const village = villageAt(column, row);
  if (village) return village;
  if (height > 0.72 && chance > 0.55) return "crags";
  if (height > 0.58 + chance * 0.06) return "pines";
  if (height > 0.55) return "copse";
  const luck = cellChance(...parcelOf(column, row), 14);
  if (height > 0.49 || luck < 0.3) return OPEN_LAND.find(([share]) => chance < share)?.[1] ?? "meadow";
  const [across, down] = parcelOf(column, row);
  const crops = CROPS[Math.floor(patches(across - 500, down + 300, 2) * 5.9) % CROPS.length] ?? [];
  return crops[Math.floor(cellChance(across, down, 15) * crops.length)] ?? "meadow";
}

export interface Plot {
  readonly land: Land;
  /** Odd ones have their furrows upright. */
  readonly variant: number;
  /** The ways in which a field runs on into the next cell. */
  readonly joins: number;
}

export function plotAt(column: number, row: number): Plot {
  const [land, parcel] = [landAt(column, row), parcelOf(column, row)];
  const variantOf = (x: number, y: number): number => Math.floor(cellChance(x, y, 16) * LAND_VARIANTS);
  if (!CROPS.some((crops) => crops.includes(land))) return { land, variant: variantOf(column, row), joins: 0 };
  const { north, east, south, west } = WAYS;
  const sides = [
    [north, column, row - 1, waysAt(column, row), east],
    [west, column - 1, row, waysAt(column, row), south],
    [south, column, row + 1, waysAt(column + 1, row + 1), west],
    [east, column + 1, row, waysAt(column + 1, row + 1), north],
  ] as const;
  const joined = sides.filter(
    ([, x, y, { road, river }, along]) =>
      !((road | river) & along) && `${parcelOf(x, y)}` === `${parcel}` && landAt(x, y) === land,
  );
  return { land, variant: variantOf(...parcel) % 2, joins: joined.reduce((sum, [way]) => sum + way, 0) };
}
