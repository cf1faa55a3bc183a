import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { cellKey, cellsWithin, CENTRE, distance, travelTime } from "./cells";
import { claimProblem, landmarkAt, roomAt } from "./landmarks";
import { arenaLocals } from "./locals";
import { findHome, isBuildable, Survey } from "./placement";
import { cellIn } from "./places";

const share = (items, holds) => items.filter(holds).length / items.length;

test("a journey is the straight line divided by the speed", () => {
  expect(travelTime({ x: -1, y: 2 }, { x: 8, y: -10 }, 6)).toBe(2.5 * HOUR);
});

test("landmarks fill 3% of the cells, and a few give two resources or 50%", () => {
  const cells = cellsWithin(CENTRE, 200);
  const bonuses = cells.flatMap((cell) => landmarkAt(cell) ?? []).map(({ bonus }) => Object.values(bonus).join());
  expect(bonuses.length / cells.length).toBeCloseTo(0.03, 2);
  expect(new Set(bonuses)).toEqual(new Set(["0.25", "0.5", "0.25,0.25"]));
  expect(share(bonuses, (bonus) => bonus === "0.25")).toBeGreaterThan(0.8);
});

test("new clubs wind outwards in a ring, 3 to 5 cells from others of their age and near all three goods", async () => {
  const [random, survey, homes] = [seededRandom("ring"), new Survey([], []), []];
  while (homes.length < 600) {
    const good = random.pick(GOODS);
    homes.push({ ...(await findHome(survey, good, random)), good });
    survey.addHome(homes.at(-1));
  }
  const nearest = (home, others) => Math.min(...others.filter((one) => one !== home).map((one) => distance(home, one)));
  const ofItsAge = (index) => homes.slice(Math.max(0, index - 12), index + 13);
  const goodsNear = (home) => new Set(homes.filter((one) => distance(home, one) <= 8).map(({ good }) => good)).size;
  expect(homes.every(isBuildable)).toBe(true);
  expect(Math.min(...homes.map((home) => nearest(home, homes)))).toBeGreaterThanOrEqual(3);
  expect(Math.max(...homes.map((home, index) => nearest(home, ofItsAge(index))))).toBeLessThanOrEqual(5);
  expect(share(homes, (home) => goodsNear(home) === 3)).toBeGreaterThan(0.98);
  const radii = (from) => homes.slice(from, from + 100).map((home) => distance(home, CENTRE));
  expect(Math.max(...radii(0))).toBeLessThan(Math.min(...radii(500)));
});

test("where there is no room at three cells, a club takes a gap, and a full map has none", async () => {
  const grid = (step) => cellsWithin(CENTRE, 283).filter(({ x, y }) => x % step === 0 && y % step === 0);
  const packed = (step) => {
    const taken = new Set(grid(step).map(cellKey));
    const around = async (cell) => cellsWithin(cell, 7).filter((one) => taken.has(cellKey(one)));
    return findHome({ recent: [{ x: 30, y: 30 }], around }, "corn", seededRandom("full"));
  };
  const { x, y } = await packed(3);
  expect(x % 3 !== 0 || y % 3 !== 0).toBe(true);
  expect(await packed(1)).toBeNull();
});

test("a club holds 1, 2 and 3 landmarks at Clubhouse 5, 8 and 10, within 7 cells of a ground", () => {
  expect([4, 5, 7, 8, 9, 10].map((level) => roomAt(level, 0).limit)).toEqual([0, 1, 1, 2, 2, 3]);
  const code = (room, x, y) => claimProblem(room, [CENTRE], { x, y })?.code;
  expect([code(roomAt(5, 0), 7, 0), code(roomAt(5, 0), 7, 1)]).toEqual([undefined, "outOfReach"]);
  expect([code(roomAt(7, 1), 1, 0), code(roomAt(10, 3), 1, 0)]).toEqual(["noRoom", "mostLandmarks"]);
});

test("the arena's garrison grows with the world, up to a most", () => {
  expect([1, 29, 30, 20_000].map((people) => arenaLocals(people).stewards)).toEqual([300, 300, 600, 6000]);
});

test("coordinates are read as people write them", () => {
  for (const typed of ["12 -7", "(12, −7)", " 12|-7 ", "+12/-7", "[12;-7]"])
    expect(cellIn(typed)).toEqual({ x: 12, y: -7 });
  expect(cellIn("-0, -200")).toEqual({ x: 0, y: -200 });
  for (const typed of ["201 0", "12", "1.5 2", "1 2 3", "CF 12 7", ""]) expect(cellIn(typed)).toBeNull();
});
