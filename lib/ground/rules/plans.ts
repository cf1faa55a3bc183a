import type { Random } from "@/lib/platform/rules/random";
import { CLUBHOUSE_NEEDED, MAX_LEVEL } from "./balance";
import { BUILDING_KINDS, type BuildingKind } from "./buildings";
import { doorstep, GATE, type Placed, type Spot } from "./grid";
import { ALL_GRASS, paint, rectangle, type Tiles } from "./tiles";

export interface Plan {
  readonly buildings: readonly (Placed & { readonly level: number })[];
  readonly tiles: Tiles;
}

const FIRST_BUILDINGS: readonly Placed[] = [
  { kind: "stadium", x: 16, y: 16 },
  { kind: "clubhouse", x: 10, y: 20 },
  { kind: "warehouse", x: 26, y: 20 },
  { kind: "shop", x: 14, y: 28 },
  { kind: "allotment", x: 22, y: 28 },
];

/** A lane two tiles wide from a building's door along to the avenue, and down the avenue to the gate. */
function laneFrom(building: Placed): Spot[] {
  const [[left, right], [gateLeft, gateRight]] = [doorstep(building), GATE];
  const corners = { x: Math.max(right.x, gateRight.x), y: left.y + 1 };
  return [
    ...rectangle({ x: Math.min(left.x, gateLeft.x), y: left.y }, corners),
    ...rectangle({ x: gateLeft.x, y: left.y }, gateRight),
  ];
}

/** Every person's ground starts the same: five buildings on dirt tracks. */
export function firstPlan(): Plan {
  return {
    buildings: FIRST_BUILDINGS.map((building) => ({ ...building, level: 1 })),
    tiles: paint(ALL_GRASS, "dirt", FIRST_BUILDINGS.flatMap(laneFrom)),
  };
}

/** Plots along three streets that cross the avenue, the first of them in front of the stadium. */
function plotsBelow(stadiumY: number): Spot[] {
  const street = (y: number, xs: readonly number[]): Spot[] => xs.map((x) => ({ x, y }));
  const fullStreet = [2, 8, 14, 22, 28, 34];
  return [
    ...street(stadiumY + 4, [4, 10, 26, 32]),
    ...street(stadiumY + 12, fullStreet),
    ...street(stadiumY + 20, fullStreet),
  ];
}

/** A computer club's ground: anything from a field with a hut to a paved sports city, small ones most often. */
export function inventedPlan(random: Random): Plan {
  const clubhouse = 1 + Math.floor(random.next() ** 1.6 * MAX_LEVEL);
  const levelFor = (kind: BuildingKind): number =>
    kind === "clubhouse" ? clubhouse : Math.max(1, clubhouse - random.int(0, 3));
  const isBuilt = (kind: BuildingKind): boolean =>
    FIRST_BUILDINGS.some((first) => first.kind === kind) ||
    (clubhouse >= (CLUBHOUSE_NEEDED[kind] ?? 1) && random.chance(0.3 + clubhouse / 9));

  const stadium: Placed = { kind: "stadium", x: 16, y: random.int(5, 11) };
  const kinds = random.shuffle(BUILDING_KINDS.filter((kind) => kind !== "stadium" && isBuilt(kind)));
  const plots = plotsBelow(stadium.y)
    .map((plot) => ({ plot, remoteness: Math.abs(plot.x - 18) + random.int(0, 12) }))
    .sort((one, other) => one.remoteness - other.remoteness)
    .map(({ plot }) => plot);
  const placed = [stadium, ...kinds.flatMap((kind, index) => (plots[index] ? [{ ...plots[index], kind }] : []))];

  const paved = placed.filter(() => random.chance((clubhouse - 1) / 5));
  const square = clubhouse >= 5 ? rectangle({ x: 16, y: stadium.y + 8 }, { x: 23, y: stadium.y + 10 }) : [];
  const lawns = plots
    .slice(kinds.length, kinds.length + Math.floor(clubhouse / 3))
    .flatMap((plot) => rectangle(plot, { x: plot.x + 3, y: plot.y + 2 }));
  const tracks = paint(ALL_GRASS, "dirt", placed.flatMap(laneFrom));
  const streets = paint(tracks, "cobbles", [...paved.flatMap(laneFrom), ...square]);
  return {
    buildings: placed.map((building) => ({ ...building, level: levelFor(building.kind) })),
    tiles: paint(streets, "proGrass", lawns),
  };
}
