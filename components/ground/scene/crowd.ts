import type { Point } from "@/components/art/ground/sprite";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { GATE, isOnGrid, type Spot } from "@/lib/ground/rules/grid";
import type { Random } from "@/lib/platform/rules/random";
import { type SceneBuilding, spotOf } from "./model";
import type { Traces } from "./traces";
import { type Streets, Walker } from "./walker";

/** How many different people are drawn; the crowd repeats them. */
const FACES = 36;
const HURRY = 5;

export class Visitor extends Walker {
  patience = 0;
  /** The doors a matchday supporter has still to call at. A neighbour has no plan. */
  errands: BuildingKind[] | undefined;

  constructor(
    start: Point,
    lane: Point,
    readonly face: number,
    readonly pace: number,
    /** Whose scarf they wear, if anyone's. */
    readonly kit: Kit | "home" | undefined,
  ) {
    super(start, lane);
  }
}

/** A dozen on a new ground, and 200 on a finished one. */
export function crowdFor(buildings: readonly SceneBuilding[]): number {
  return buildings.reduce((sum, { look }) => sum + (look + 1) ** 2, 8);
}

/** The neighbours, who stroll from door to door, and the supporters who come for a match. */
export class Crowd {
  people: Visitor[] = [];

  constructor(
    private streets: Streets,
    private readonly traces: Traces,
    private readonly random: Random,
  ) {}

  /** Those who have been built over go home, and others come, until there are `count`. */
  setStreets(streets: Streets, count: number): void {
    const hasChanged = streets.layout.buildings.some(
      ({ kind, x, y }) => !this.streets.layout.buildings.some((old) => old.kind === kind && old.x === x && old.y === y),
    );
    this.streets = streets;
    const neighbours = hasChanged
      ? []
      : this.people.filter((one) => !one.errands && streets.isOpen(spotOf(one))).slice(0, count);
    while (neighbours.length < count) neighbours.push(this.neighbour());
    this.people = [...neighbours, ...this.people.filter(({ errands }) => errands)];
  }

  /** A supporter who hurries in by the gate, spends at each door on the way, and goes in at the last. */
  admit({ kit, from, via }: { kit: Kit; from: Point; via: readonly BuildingKind[] }): void {
    this.people.push(Object.assign(this.person(from, HURRY, kit), { errands: [...via] }));
  }

  step(seconds: number): void {
    for (const person of this.people) {
      if (person.isMoving) person.advance(this.streets, seconds, person.pace);
      else if (person.errands) this.runErrand(person, person.errands);
      else if ((person.patience -= seconds) <= 0) this.stroll(person);
    }
    this.people = this.people.filter((person) => person.patience > -Infinity);
  }

  private person(start: Point, pace: number, kit: Visitor["kit"]): Visitor {
    const { random } = this;
    const lane = { x: random.int(-12, 12), y: random.int(-9, 14) };
    return new Visitor(start, lane, random.int(1, FACES), pace * (0.75 + random.next() * 0.5), kit);
  }

  /** Someone part of the way through a stroll. */
  private neighbour(): Visitor {
    const person = this.person({ x: 0, y: 0 }, 0.6, this.random.chance(0.4) ? "home" : undefined);
    const from = this.anyDoor();
    const route = this.streets.usualRoute(from, this.anyDoor()) ?? [from];
    const rest = route.slice(this.random.int(0, route.length - 1));
    person.placeOn(rest[0] ?? from);
    person.follow(rest);
    return person;
  }

  private anyDoor(): Spot {
    const side = this.random.pick([0, 1] as const);
    const { kind } = this.random.pick(this.streets.layout.buildings);
    return (this.random.chance(0.9) && this.streets.doorOf(kind, side)) || GATE[side];
  }

  private stroll(person: Visitor): void {
    person.follow(this.streets.usualRoute(spotOf(person), this.anyDoor()) ?? []);
    person.patience = this.random.next() * 4;
  }

  private runErrand(person: Visitor, errands: BuildingKind[]): void {
    const [kind, side, here] = [errands.shift(), person.face % 2 ? 0 : 1, spotOf(person)] as const;
    if (!kind) person.patience = -Infinity;
    else {
      if (isOnGrid(here)) this.traces.leave("coins", person);
      const from = isOnGrid(here) ? here : GATE[side];
      person.follow(this.streets.usualRoute(from, this.streets.doorOf(kind, side) ?? from) ?? []);
    }
  }
}
