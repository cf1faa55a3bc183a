import { HOUR } from "@/lib/platform/rules/time";
import { MAP_RADIUS } from "./balance";

/** East and north are positive. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const ARENA_ID = "arena";
export const CENTRE: Cell = { x: 0, y: 0 };

export const isOnMap = ({ x, y }: Cell): boolean => Math.abs(x) <= MAP_RADIUS && Math.abs(y) <= MAP_RADIUS;

export const distance = (from: Cell, to: Cell): number => Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);

/** Whole milliseconds of world time, at `speed` cells an hour. */
export const travelTime = (from: Cell, to: Cell, speed: number): number =>
  Math.round((distance(from, to) / speed) * HOUR);

export const cellKey = ({ x, y }: Cell): string => `${x},${y}`;

/** The address of the map, opened on a cell. */
export const mapAddress = ({ x, y }: Cell): string => `/world?x=${x}&y=${y}`;

/** Every cell of the map within `reach` of `centre`, itself included. */
export function cellsWithin(centre: Cell, reach: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = centre.y - reach; y <= centre.y + reach; y++) {
    for (let x = centre.x - reach; x <= centre.x + reach; x++) {
      if (isOnMap({ x, y }) && distance(centre, { x, y }) <= reach) cells.push({ x, y });
    }
  }
  return cells;
}

/** From 0 up to 1, always the same for a cell and a salt. The countryside is the same in every world. */
export function cellChance(x: number, y: number, salt: number): number {
  let word = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
}
