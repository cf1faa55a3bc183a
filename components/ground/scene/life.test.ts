import { expect, test } from "vitest";
import { SAMPLE_KIT } from "@/components/art/ground/catalogue";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { doorstep, EVERY_SPOT } from "@/lib/ground/rules/grid";
import { firstPlan } from "@/lib/ground/rules/plans";
import { ALL_GRASS, paint, type Layout, type TileKind } from "@/lib/ground/rules/tiles";
import { seededRandom } from "@/lib/platform/rules/random";
import { Crowd, crowdFor } from "./crowd";
import { middleOf, SIDE, spotOf } from "./model";
import { Squad } from "./squad";
import { Traces } from "./traces";
import { Streets, Walker } from "./walker";

const GYM = { kind: "gym", x: 4, y: 6 } as const;
const TOWN: Layout = { ...firstPlan(), buildings: [...firstPlan().buildings, GYM] };
const PLAYERS = Array.from({ length: 25 }, (_, id) => ({ id: `${id}`, position: "CM" }));

function first({ members: [member] }: Squad) {
  if (!member) throw new Error("The squad is empty.");
  return member;
}

function training(isCalm = false) {
  const [streets, traces] = [new Streets(TOWN, false), new Traces()];
  const squad = new Squad(streets, traces, seededRandom("life"));
  squad.setMembers(PLAYERS);
  const pass = (seconds: number, check = () => {}) => {
    for (let frame = 0; frame < seconds * 20; frame++) {
      traces.pass(0.05);
      squad.step(0.05, isCalm);
      check();
    }
  };
  const rows = () => new Set(squad.members.map(({ y }) => Math.round(y))).size;
  return { streets, traces, squad, pass, rows };
}

test("footballers wander by themselves, and never through a building", () => {
  const { squad, streets, pass } = training();
  let trespasses = 0;
  pass(90, () => (trespasses += squad.members.filter((member) => !streets.isOpen(spotOf(member))).length));
  expect(trespasses).toBe(0);
  expect(Math.min(...squad.members.map(({ stride }) => stride))).toBeGreaterThan(32);
});

test("the whistle makes them sprint into a line, and 30 seconds without input lets them drift off", () => {
  const { squad, traces, pass, rows } = training();
  squad.whistle({ x: 640, y: 800 });
  pass(1);
  expect(traces.dust.length).toBeGreaterThan(0);
  pass(19);
  expect(rows()).toBe(1);
  squad.noteInput();
  pass(29);
  expect(rows()).toBe(1);
  pass(8);
  expect(rows()).toBeGreaterThan(5);
});

test("under reduced motion nobody roams, and the whistle still lines them up", () => {
  const { squad, traces, pass, rows } = training(true);
  pass(20);
  expect(squad.members.filter(({ stride }) => stride > 0)).toEqual([]);
  squad.whistle({ x: 640, y: 800 });
  pass(2);
  expect([rows(), traces.footprints.length]).toEqual([1, 0]);
});

test("a footballer on a drill goes to the gym, and ignores the whistle", () => {
  const { squad, pass } = training();
  squad.setMembers([{ id: "0", position: "CM", activity: { kind: "train" } }, ...PLAYERS.slice(1)]);
  squad.whistle({ x: 640, y: 800 });
  pass(20);
  const [door, { x, y, pose }] = [middleOf(doorstep(GYM)[0]), first(squad)];
  expect(pose).toBe("kick");
  expect(Math.hypot(x - door.x, y - door.y)).toBeLessThan(96);
});

test("whoever is built over steps out", () => {
  const { squad } = training();
  const streets = new Streets(
    { ...TOWN, buildings: [...TOWN.buildings, { kind: "cafe", ...spotOf(first(squad)) }] },
    false,
  );
  expect(streets.isOpen(spotOf(first(squad)))).toBe(false);
  squad.setStreets(streets);
  expect(squad.members.filter((member) => !streets.isOpen(spotOf(member)))).toEqual([]);
});

test("a footprint lasts 30 seconds", () => {
  const traces = new Traces();
  traces.leave("footprints", { x: 1, y: 1 });
  traces.pass(29);
  expect(traces.footprints).toHaveLength(1);
  traces.pass(1);
  expect(traces.footprints).toEqual([]);
});

test("cobbles quicken the step, and dirt slows it only in the rain", () => {
  const walked = (tile: TileKind, isMuddy: boolean) => {
    const walker = new Walker(middleOf({ x: 0, y: 0 }), { x: 0, y: 0 });
    walker.follow([{ x: 30, y: 0 }]);
    walker.advance(new Streets({ buildings: [], tiles: paint(ALL_GRASS, tile, EVERY_SPOT) }, isMuddy), 2, 1);
    return walker.stride;
  };
  expect(walked("cobbles", true)).toBeGreaterThan(walked("grass", true));
  expect(walked("dirt", false)).toBe(walked("grass", false));
  expect(walked("dirt", true)).toBeLessThan(walked("grass", true));
});

test("a finished ground draws 200 visitors", () => {
  expect(crowdFor(BUILDING_KINDS.map((kind) => ({ kind, x: 0, y: 0, look: 3 })))).toBe(200);
});

test("a supporter spends at the shop on the way, and goes in at the stadium", () => {
  const traces = new Traces();
  const crowd = new Crowd(new Streets(TOWN, false), traces, seededRandom("life"));
  crowd.admit({ kit: SAMPLE_KIT, from: { x: SIDE / 2, y: SIDE + 40 }, via: ["shop", "stadium"] });
  for (let frame = 0; frame < 400; frame++) crowd.step(0.05);
  expect(traces.coins.map((coin) => spotOf(coin).y)).toEqual([32]);
  expect(crowd.people).toEqual([]);
});
