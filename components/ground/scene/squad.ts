import type { Pose } from "@/components/art/draw/footballer";
import { type Point, TILE } from "@/components/art/ground/sprite";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import type { Activity } from "@/lib/ground/rules/drills";
import { EVERY_SPOT, GATE, type Spot } from "@/lib/ground/rules/grid";
import type { Random } from "@/lib/platform/rules/random";
import { type SceneFootballer, spotOf } from "./model";
import type { Traces } from "./traces";
import { type Streets, Walker } from "./walker";

/** Tiles a second. */
const PACE = { walk: 0.9, run: 4 } as const;
const DRIFT_AFTER = 30;
const SHOULDERS = 16;
const BOOT_STRIDE = 9;
const TIRED = 60;

type State = "roaming" | "inLine" | Activity;

export class Footballer extends Walker {
  state: State = "roaming";
  /** Seconds until he thinks of somewhere else to be. */
  patience = 0;
  /** Trips made in this state. */
  trips = 0;

  constructor(
    public facts: SceneFootballer,
    lane: Point,
  ) {
    super({ x: 0, y: 0 }, lane);
  }

  get pose(): Pose {
    if (this.isMoving) return this.state === "roaming" || this.state === "clinic" ? "walk" : "run";
    return this.state === "train" ? "kick" : "stand";
  }
}

/** The squad about the ground. Each man roams, stands in line, or does what the server says he is doing. */
export class Squad {
  members: readonly Footballer[] = [];
  /** Whoever is being pressed, or has his menu open, waits. */
  private heldId: string | undefined;
  private lineStart: Point | undefined;
  private quietFor = 0;

  constructor(
    private streets: Streets,
    private readonly traces: Traces,
    private readonly random: Random,
  ) {}

  setMembers(footballers: readonly SceneFootballer[]): void {
    this.members = footballers.map((facts) => {
      const known = this.find(facts.id);
      return Object.assign(known ?? this.arrive(facts), { facts });
    });
  }

  /** Anyone who has been built over steps out, and everyone thinks again. */
  setStreets(streets: Streets): void {
    this.streets = streets;
    for (const member of this.members) {
      if (!streets.isOpen(spotOf(member))) member.placeOn(streets.nearestOpen(spotOf(member)));
      this.rethink(member);
    }
    if (this.lineStart)
      this.whistle({ x: this.lineStart.x + (this.members.length * SHOULDERS) / 2, y: this.lineStart.y });
  }

  /** Lines them up on the clear row nearest to `near`. */
  whistle(near: Point): void {
    const tiles = Math.ceil((this.members.length * SHOULDERS) / TILE);
    const isClear = ({ x, y }: Spot): boolean =>
      Array.from({ length: tiles }).every((_, along) =>
        [0, 1].every((down) => this.streets.isOpen({ x: x + along, y: y + down })),
      );
    const distance = ({ x, y }: Spot): number => Math.hypot((x + tiles / 2) * TILE - near.x, y * TILE - near.y);
    const [row] = EVERY_SPOT.filter(isClear).sort((one, other) => distance(one) - distance(other));
    this.lineStart = row && { x: row.x * TILE + SHOULDERS / 2, y: (row.y + 0.9) * TILE };
    this.noteInput();
    for (const member of this.members) if (member.state === "inLine") this.rethink(member);
  }

  detain(id: string | undefined): void {
    this.heldId = id;
  }

  find(id: string): Footballer | undefined {
    return this.members.find(({ facts }) => facts.id === id);
  }

  noteInput(): void {
    this.quietFor = 0;
  }

  /** When `isCalm`, nobody roams, and those who are sent somewhere are there at once. */
  step(seconds: number, isCalm: boolean): void {
    this.quietFor += seconds;
    if (this.quietFor >= DRIFT_AFTER) this.lineStart = undefined;
    // One search a frame keeps a whistle from making the picture stutter.
    let hasSearched = false;
    for (const [place, member] of this.members.entries()) {
      const state = member.facts.activity?.kind ?? (this.lineStart ? "inLine" : "roaming");
      if (state !== member.state) this.rethink(Object.assign(member, { state }));
      if (member.facts.id === this.heldId) continue;
      if (member.isMoving) this.move(member, isCalm ? Infinity : seconds);
      else if ((member.patience -= seconds) <= 0 && !hasSearched && !(isCalm && member.trips > 0)) {
        hasSearched = true;
        this.setOff(member, place);
      }
    }
  }

  private rethink(member: Footballer): void {
    member.halt();
    member.trips = 0;
    member.patience = member.state === "roaming" ? this.random.next() * 3 : 0;
  }

  private arrive(facts: SceneFootballer): Footballer {
    const member = new Footballer(facts, { x: this.random.int(-11, 11), y: this.random.int(-6, 13) });
    member.placeOn(this.haunt(member));
    member.patience = this.random.next() * 8;
    member.trips = 1;
    return member;
  }

  private move(member: Footballer, seconds: number): void {
    const [isRunning, before] = [member.pose === "run", Math.floor(member.stride / BOOT_STRIDE)];
    member.advance(this.streets, seconds, isRunning ? PACE.run : PACE.walk);
    const steps = Math.floor(member.stride / BOOT_STRIDE);
    if (!member.isMoving) member.facing = member.state === "train" ? "right" : "front";
    if (steps === before || seconds === Infinity) return;
    const [side, isAcross] = [steps % 2 ? 1 : -2, member.facing === "left" || member.facing === "right"];
    const boot = isAcross ? { x: member.x, y: member.y + side } : { x: member.x + side, y: member.y };
    if (this.streets.tileUnder(member) !== "cobbles") this.traces.leave("footprints", boot);
    if (isRunning) this.traces.leave("dust", boot);
  }

  private setOff(member: Footballer, place: number): void {
    const { state } = member;
    const end =
      state === "inLine" && this.lineStart ? { ...this.lineStart, x: this.lineStart.x + place * SHOULDERS } : undefined;
    const route = this.streets.route(spotOf(member), end ? spotOf(end) : this.destination(member));
    if (route) member.follow(route, end);
    member.trips++;
    member.patience = state === "roaming" ? 3 + this.random.next() * 12 : state === "sprint" ? 0.5 : Infinity;
  }

  private destination(member: Footballer): Spot {
    const { state, trips } = member;
    if (state === "roaming") return this.haunt(member);
    const turn = this.members.filter((other) => other.state === state).indexOf(member);
    if (state === "clinic") return this.outside("clinic", turn % 2, turn >> 1);
    if (state === "sprint") return this.outside("gym", trips % 2 ? 3 : -2, 1 + (turn % 2));
    return this.outside("gym", ((turn % 3) - 1) * 2, Math.floor(turn / 3));
  }

  /** The tired make for the café and the fresh for the gym, when they are not just strolling. */
  private haunt({ facts }: Footballer): Spot {
    const favourite = (facts.energy ?? 100) < TIRED ? "cafe" : "gym";
    const kinds = this.streets.layout.buildings.map(({ kind }) => kind);
    const liked = kinds.filter((kind) => kind === favourite || kind === "cafe");
    const kind = this.random.pick(liked.length > 0 && this.random.chance(0.4) ? liked : kinds);
    return this.outside(kind, this.random.int(-2, 3), this.random.int(0, 2));
  }

  private outside(kind: BuildingKind, across: number, down: number): Spot {
    const door = this.streets.doorOf(kind, 0) ?? this.streets.doorOf(kind, 1) ?? GATE[0];
    return this.streets.nearestOpen({ x: door.x + across, y: door.y + down });
  }
}
