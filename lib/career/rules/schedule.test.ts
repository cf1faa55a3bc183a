import { expect, test } from "vitest";
import { schedule } from "./schedule";

const teams = [..."ABCDEFGHIJKL"];
const pairings = schedule(teams);

test("every team receives every other exactly once", () => {
  expect(pairings).toHaveLength(132);
  expect(new Set(pairings.filter(({ home, away }) => home !== away).map(({ home, away }) => home + away)).size).toBe(
    132,
  );
});

test.each(teams)("%s plays once on each of 22 matchdays, never three running at home or away", (team) => {
  const own = pairings.filter(({ home, away }) => home === team || away === team);
  expect(own.map(({ matchday }) => matchday)).toEqual(Array.from({ length: 22 }, (_, index) => index + 1));
  expect(own.map(({ home }) => (home === team ? "H" : "A")).join("")).not.toMatch(/HHH|AAA/);
  expect(new Set(own.slice(0, 11).map(({ home, away }) => (home === team ? away : home))).size).toBe(11);
});

test("the first team opens the season at home", () => {
  expect(pairings[0]).toMatchObject({ matchday: 1, home: "A" });
});
