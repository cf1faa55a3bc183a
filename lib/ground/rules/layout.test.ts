import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { MAX_LEVEL } from "./balance";
import { BUILDING_KINDS, lookOf, publicLookOf } from "./buildings";
import { populationOf, storageAt } from "./estate";
import { doorstep, GATE, placementProblem } from "./grid";
import { findPath, walkingTime, walkMap } from "./paths";
import { firstPlan, inventedPlan } from "./plans";
import { weatherAt } from "./rain";
import { cobbleGain, proGrassRelief, quotePaint, trainingRoute, wayToGate } from "./routes";
import { ALL_GRASS, paint, rectangle } from "./tiles";
import { costOf } from "./works";

const at = (x: number, y: number) => ({ x, y });

test("a walk goes round a building, and round the mud only when it rains", () => {
  const walk = (layout, isRaining: boolean) =>
    findPath(
      walkMap(layout, (tile) => walkingTime(tile, isRaining)),
      [at(0, 1)],
      [at(9, 1)],
    );
  expect(walk({ buildings: [{ kind: "gym", x: 3, y: 0 }], tiles: ALL_GRASS }, false)).toHaveLength(16);
  const track = { buildings: [], tiles: paint(ALL_GRASS, "dirt", rectangle(at(1, 1), at(8, 1))) };
  expect([walk(track, false).length, walk(track, true).length]).toEqual([10, 12]);
  expect(walk({ buildings: [{ kind: "gym", x: 8, y: 0 }], tiles: ALL_GRASS }, false)).toBeUndefined();
});

test("cobbles count only if unbroken, and for less the longer the walk", () => {
  const paved = (x: number, y: number) => {
    const layout = { buildings: [{ kind: "shop" as const, x, y }], tiles: ALL_GRASS };
    return { ...layout, tiles: paint(ALL_GRASS, "cobbles", wayToGate(layout, "shop")) };
  };
  expect([paved(18, 30), paved(18, 10), paved(0, 0)].map((layout) => cobbleGain(layout, "shop"))).toEqual([15, 13, 5]);
  const near = paved(18, 30);
  expect(cobbleGain({ ...near, tiles: paint(near.tiles, "dirt", rectangle(at(0, 37), at(39, 37))) }, "shop")).toBe(0);
});

test("pro grass spares strain by its share of the route to the Gym", () => {
  const buildings = [
    { kind: "clubhouse", x: 0, y: 0 },
    { kind: "gym", x: 10, y: 0 },
  ] as const;
  const route = trainingRoute({ buildings, tiles: ALL_GRASS });
  const relief = (tiles: number) =>
    proGrassRelief({ buildings, tiles: paint(ALL_GRASS, "proGrass", route.slice(0, tiles)) });
  expect([0, 5, 10].map(relief)).toEqual([0, 15, 30]);
});

test("a stroke is charged once for each tile that it changes", () => {
  const stroke = [at(0, 0), at(0, 0), at(1, 0), at(17, 17), at(40, 0)];
  expect(quotePaint(firstPlan(), "cobbles", stroke)).toEqual({ spots: [at(0, 0), at(1, 0)], gold: 6 });
  expect(quotePaint(firstPlan(), "grass", stroke).spots).toEqual([]);
});

test("computer grounds are lawful, walkable and of mixed sizes", () => {
  const plans = Array.from({ length: 60 }, (_, seed) => inventedPlan(seededRandom(seed)));
  for (const plan of [firstPlan(), ...plans]) {
    const tracks = walkMap(plan, (tile) => (tile === "grass" ? Infinity : 1));
    for (const building of plan.buildings) {
      expect(placementProblem(plan.buildings, building)).toBeUndefined();
      expect(findPath(tracks, doorstep(building), GATE)).toBeDefined();
    }
  }
  const populations = plans.map(populationOf);
  expect(Math.min(...populations)).toBeLessThan(60);
  expect(Math.max(...populations)).toBeGreaterThan(2000);
});

test("every level's cost fits the Warehouse of the level before, and takes all three goods from level 3", () => {
  for (const kind of BUILDING_KINDS) {
    for (let level = 2; level <= MAX_LEVEL; level++) {
      const amounts = Object.values(costOf(kind, level));
      expect(Math.max(...amounts)).toBeLessThanOrEqual(storageAt(level - 1));
      expect(amounts.filter(Boolean)).toHaveLength(level < 3 ? 1 : 4);
    }
  }
});

test("a look changes at levels 4, 7 and 10", () => {
  expect([1, 3, 4, 6, 7, 9, 10].map(lookOf)).toEqual([0, 0, 1, 1, 2, 2, 3]);
});

test("it rains about a tenth of the time, and the ground stays wet a while longer", () => {
  const month = Array.from({ length: (30 * DAY) / (10 * MINUTE) }, (_, step) => weatherAt(step * 10 * MINUTE));
  const share = (key: "rain" | "wetness") => month.filter((weather) => weather[key] > 0).length / month.length;
  expect(share("rain")).toBeCloseTo(0.1, 1);
  expect(share("wetness")).toBeGreaterThan(share("rain"));
});

test("every look that a visitor sees stands for more than one level", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(publicLookOf)).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 3, 3]);
});
