import { sizeOf, type BuildingKind } from "./buildings";

export const GRID_SIZE = 40;

/** A tile, counted from 0 at the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A building on the grid, by its top-left tile. A ground has at most one of each kind. */
export interface Placed extends Spot {
  readonly kind: BuildingKind;
}

/** The two tiles in the middle of the bottom edge. */
export const GATE: readonly [Spot, Spot] = [
  { x: GRID_SIZE / 2 - 1, y: GRID_SIZE - 1 },
  { x: GRID_SIZE / 2, y: GRID_SIZE - 1 },
];

export const isOnGrid = ({ x, y }: Spot): boolean => x >= 0 && y >= 0 && x < GRID_SIZE && y < GRID_SIZE;
export const indexOf = ({ x, y }: Spot): number => y * GRID_SIZE + x;
const spotAt = (index: number): Spot => ({ x: index % GRID_SIZE, y: Math.floor(index / GRID_SIZE) });

export const EVERY_SPOT: readonly Spot[] = Array.from({ length: GRID_SIZE ** 2 }, (_, index) => spotAt(index));

export function covers(building: Placed, { x, y }: Spot): boolean {
  const size = sizeOf(building.kind);
  return x >= building.x && x < building.x + size && y >= building.y && y < building.y + size;
}

/** The two tiles just outside the middle of a building's bottom edge. They may be built over, or off the grid. */
export function doorstep({ kind, x, y }: Placed): readonly [Spot, Spot] {
  const size = sizeOf(kind);
  return [
    { x: x + size / 2 - 1, y: y + size },
    { x: x + size / 2, y: y + size },
  ];
}

function overlap(one: Placed, other: Placed): boolean {
  const apart = (axis: "x" | "y"): boolean =>
    one[axis] + sizeOf(one.kind) <= other[axis] || other[axis] + sizeOf(other.kind) <= one[axis];
  return !apart("x") && !apart("y");
}

export type PlacementProblem =
  { readonly reason: "offGrid" | "onGate" } | { readonly reason: "onBuilding"; readonly other: BuildingKind };

/** Why a building can't stand there. When it is being moved, its own old place is no obstacle. */
export function placementProblem(buildings: readonly Placed[], building: Placed): PlacementProblem | undefined {
  const far = sizeOf(building.kind) - 1;
  if (!isOnGrid(building) || !isOnGrid({ x: building.x + far, y: building.y + far })) return { reason: "offGrid" };
  const other = buildings.find((standing) => standing.kind !== building.kind && overlap(standing, building));
  if (other) return { reason: "onBuilding", other: other.kind };
  return GATE.some((tile) => covers(building, tile)) ? { reason: "onGate" } : undefined;
}

/** The free place closest to `wanted` that leaves a lane all round it, or failing that any free place. */
export function freeSpotNear(buildings: readonly Placed[], kind: BuildingKind, wanted: Spot): Spot | undefined {
  const distance = ({ x, y }: Spot): number => Math.hypot(x - wanted.x, y - wanted.y);
  const fits = (x: number, y: number): boolean => !placementProblem(buildings, { kind, x, y });
  const free = EVERY_SPOT.filter(({ x, y }) => fits(x, y)).sort((one, other) => distance(one) - distance(other));
  return free.find(({ x, y }) => [-2, 2].every((dx) => [-2, 2].every((dy) => fits(x + dx, y + dy)))) ?? free[0];
}
