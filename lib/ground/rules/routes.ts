import { COBBLE_GAIN, COBBLED_TRADE, PRO_GRASS_APPEAL, PRO_GRASS_RELIEF, TILE_GOLD } from "./balance";
import type { BuildingKind } from "./buildings";
import { covers, doorstep, GATE, indexOf, isOnGrid, type Spot } from "./grid";
import { findPath, walkMap } from "./paths";
import { tileAt, type Layout, type TileKind } from "./tiles";

function doorOf({ buildings }: Layout, kind: BuildingKind): readonly Spot[] {
  const building = buildings.find((candidate) => candidate.kind === kind);
  return building ? doorstep(building) : [];
}

/** The percent that unbroken cobbles from a building's door to the gate add to its takings. */
export function cobbleGain(layout: Layout, kind: BuildingKind): number {
  if (!COBBLED_TRADE.includes(kind)) return 0;
  // Every settlement asks this, and most doors have no cobbles to search.
  if (!doorOf(layout, kind).some((spot) => isOnGrid(spot) && tileAt(layout.tiles, spot) === "cobbles")) return 0;
  const onlyCobbles = walkMap(layout, (tile) => (tile === "cobbles" ? 1 : Infinity));
  const walk = findPath(onlyCobbles, doorOf(layout, kind), GATE);
  if (!walk) return 0;
  const { most, least, shortWalk, tilesAPoint } = COBBLE_GAIN;
  return Math.max(least, most - Math.ceil(Math.max(0, walk.length - shortWalk) / tilesAPoint));
}

/** A way from a building's door to the gate that keeps to the cobbles and tracks already there: the one to pave. */
export function wayToGate(layout: Layout, kind: BuildingKind): Spot[] {
  const map = walkMap(layout, (tile) => ({ cobbles: 0.5, dirt: 0.8, grass: 1, proGrass: 5 })[tile]);
  return findPath(map, doorOf(layout, kind), GATE) ?? [];
}

/** The way that footballers take from the Clubhouse to the Gym. It is empty if either door is shut in. */
export function trainingRoute(layout: Layout): Spot[] {
  // Boots keep off the cobbles where they can, so turfing this route seldom cuts a shop off from the gate.
  const map = walkMap(layout, (tile) => ({ proGrass: PRO_GRASS_APPEAL, grass: 1, dirt: 1, cobbles: 5 })[tile]);
  return findPath(map, doorOf(layout, "clubhouse"), doorOf(layout, "gym")) ?? [];
}

/** The percent of a drill's strain that pro grass on the training route spares. */
export function proGrassRelief(layout: Layout): number {
  const route = trainingRoute(layout);
  const turfed = route.filter((spot) => tileAt(layout.tiles, spot) === "proGrass");
  return route.length === 0 ? 0 : Math.round((PRO_GRASS_RELIEF * turfed.length) / route.length);
}

/** The tiles that a stroke would really change, and their price: none twice, none under a building. */
export function quotePaint(layout: Layout, tile: TileKind, stroke: readonly Spot[]): { spots: Spot[]; gold: number } {
  const distinct = new Map(stroke.filter(isOnGrid).map((spot) => [indexOf(spot), spot]));
  const spots = [...distinct.values()].filter(
    (spot) => tileAt(layout.tiles, spot) !== tile && !layout.buildings.some((building) => covers(building, spot)),
  );
  return { spots, gold: spots.length * TILE_GOLD[tile] };
}
