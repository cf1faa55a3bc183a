import type { Facing } from "@/components/art/draw/footballer";
import { type Point, TILE } from "@/components/art/ground/sprite";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { doorstep, EVERY_SPOT, GATE, indexOf, isOnGrid, type Spot } from "@/lib/ground/rules/grid";
import { findPath, walkingTime, type WalkMap, walkMap } from "@/lib/ground/rules/paths";
import { type Layout, tileAt, type TileKind } from "@/lib/ground/rules/tiles";
import { middleOf, spotOf } from "./model";

/** People keep to the paths if it is not far out of their way. */
const OFF_THE_PATH = { grass: 1.7, proGrass: 1.2, cobbles: 1, dirt: 1 } as const;
const ROUND_A_TREE = 8;

/** Where people can walk, and how fast, until the layout or the weather changes. */
export class Streets {
  private readonly map: WalkMap;
  private readonly routes = new Map<number, readonly Spot[] | undefined>();

  constructor(
    readonly layout: Layout,
    readonly isMuddy: boolean,
    { awkward = [], shut = [] }: Partial<Record<"awkward" | "shut", readonly Spot[]>> = {},
  ) {
    const map = [...walkMap(layout, (tile) => walkingTime(tile, isMuddy) * OFF_THE_PATH[tile])];
    for (const spot of awkward) map[indexOf(spot)] = ROUND_A_TREE;
    for (const spot of shut) map[indexOf(spot)] = Infinity;
    this.map = map;
  }

  isOpen(spot: Spot): boolean {
    return isOnGrid(spot) && this.map[indexOf(spot)] !== Infinity;
  }

  /** The pavement outside counts as cobbles. */
  tileUnder(point: Point): TileKind {
    const spot = spotOf(point);
    return isOnGrid(spot) ? tileAt(this.layout.tiles, spot) : "cobbles";
  }

  /** The nearest tile to stand on, which has no wall or tree. */
  nearestOpen(wanted: Spot): Spot {
    const isClear = (spot: Spot): boolean => this.isOpen(spot) && this.map[indexOf(spot)] !== ROUND_A_TREE;
    if (isClear(wanted)) return wanted;
    const distance = ({ x, y }: Spot): number => (x - wanted.x) ** 2 + (y - wanted.y - 0.1) ** 2;
    const open = EVERY_SPOT.filter(isClear);
    return open.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best), GATE[0]);
  }

  /** One of a building's two doorstep tiles, if it stands and that tile is clear. */
  doorOf(kind: BuildingKind, side: 0 | 1): Spot | undefined {
    const building = this.layout.buildings.find((candidate) => candidate.kind === kind);
    const step = building && doorstep(building)[side];
    return step && this.isOpen(step) ? step : undefined;
  }

  route(from: Spot, to: Spot): readonly Spot[] | undefined {
    return findPath(this.map, [from], [to]);
  }

  /** For the few journeys that everyone makes. */
  usualRoute(from: Spot, to: Spot): readonly Spot[] | undefined {
    const key = indexOf(from) * EVERY_SPOT.length + indexOf(to);
    if (!this.routes.has(key)) this.routes.set(key, this.route(from, to));
    return this.routes.get(key);
  }
}

/** Someone on foot. */
export class Walker {
  x: number;
  y: number;
  facing: Facing = "front";
  /** Pixels walked so far, which drives the legs. */
  stride = 0;
  /** The points still to pass, the next one last. */
  private ahead: Point[] = [];

  /** `lane` keeps them off the exact middle of a tile, so that people pass each other. */
  constructor(
    start: Point,
    private readonly lane: Point,
  ) {
    [this.x, this.y] = [start.x, start.y];
  }

  get isMoving(): boolean {
    return this.ahead.length > 0;
  }

  placeOn(spot: Spot): void {
    ({ x: this.x, y: this.y } = this.inLane(spot));
    this.halt();
  }

  halt(): void {
    this.ahead = [];
  }

  follow(route: readonly Spot[], end?: Point): void {
    const points = route.slice(isOnGrid(spotOf(this)) && route.length > 1 ? 1 : 0).map((spot) => this.inLane(spot));
    this.ahead = (end ? [...points.slice(0, -1), end] : points).reverse();
  }

  /** Walks for `seconds` at `speed` tiles a second on grass. */
  advance(streets: Streets, seconds: number, speed: number): void {
    let left = (seconds * speed * TILE) / walkingTime(streets.tileUnder(this), streets.isMuddy);
    for (let next = this.ahead.at(-1); next && left > 0; next = this.ahead.at(-1)) {
      const [across, down] = [next.x - this.x, next.y - this.y];
      const distance = Math.hypot(across, down);
      const step = Math.min(left, distance);
      if (distance > 0) {
        this.x += (across * step) / distance;
        this.y += (down * step) / distance;
        if (Math.abs(across) > Math.abs(down)) this.facing = across > 0 ? "right" : "left";
        else this.facing = down > 0 ? "front" : "back";
      }
      this.stride += step;
      left -= step;
      if (step === distance) this.ahead.pop();
    }
  }

  private inLane(spot: Spot): Point {
    const { x, y } = middleOf(spot);
    return { x: x + this.lane.x, y: y + this.lane.y };
  }
}
