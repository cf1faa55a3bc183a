import { GRID_SIZE, indexOf, type Placed, type Spot } from "./grid";

export const TILE_KINDS = ["grass", "proGrass", "cobbles", "dirt"] as const;
export type TileKind = (typeof TILE_KINDS)[number];

/** One digit a tile, row by row: its kind's place in `TILE_KINDS`. */
export type Tiles = string;

export const ALL_GRASS: Tiles = "0".repeat(GRID_SIZE ** 2);

/** What anyone can see of a ground. */
export interface Layout {
  readonly buildings: readonly Placed[];
  readonly tiles: Tiles;
}

export function tileAt(tiles: Tiles, spot: Spot): TileKind {
  return TILE_KINDS[Number(tiles[indexOf(spot)])] ?? "grass";
}

export function paint(tiles: Tiles, kind: TileKind, spots: readonly Spot[]): Tiles {
  const digits = [...tiles];
  for (const spot of spots) digits[indexOf(spot)] = String(TILE_KINDS.indexOf(kind));
  return digits.join("");
}

/** Every tile between two opposite corners, both included. */
export function rectangle(one: Spot, other: Spot): Spot[] {
  const span = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  return span(one.y, other.y).flatMap((y) => span(one.x, other.x).map((x) => ({ x, y })));
}
