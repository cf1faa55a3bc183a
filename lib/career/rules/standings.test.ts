import fc from "fast-check";
import { expect, test } from "vitest";
import { standings, type Result } from "./standings";

/** "A 2-0 B" */
function table(...lines: string[]) {
  const results = lines.map((line): Result => {
    const [home = "", homeGoals, awayGoals, away = ""] = line.split(/[ -]/);
    return { home, away, homeGoals: Number(homeGoals), awayGoals: Number(awayGoals) };
  });
  return standings([...new Set(results.flatMap(({ home, away }) => [home, away]))].sort(), results);
}
const order = (rows: ReturnType<typeof table>) => rows.map(({ team }) => team).join("");

test("a win is worth three points and a draw one", () => {
  expect(table("A 2-0 B", "B 1-1 C")).toMatchObject([
    { position: 1, team: "A", points: 3, won: 1, goalDifference: 2, aheadBy: null },
    { position: 2, team: "C", points: 1, drawn: 1 },
    { position: 3, team: "B", points: 1, played: 2, lost: 1, goalsFor: 1, goalsAgainst: 3 },
  ]);
});

test("two teams that have met twice are split by the points between them, whatever the goal difference", () => {
  const rows = table("B 1-0 A", "A 0-0 B", "A 9-0 C");
  expect(order(rows)).toBe("BAC");
  expect(rows[0]?.aheadBy).toBe("headToHeadPoints");
});

test("a win each is split by the goals between them", () => {
  const rows = table("B 3-0 A", "A 1-0 B", "A 9-0 C", "B 1-0 C");
  expect(order(rows)).toBe("BAC");
  expect(rows[0]?.aheadBy).toBe("headToHeadGoals");
});

test("away goals count for nothing extra", () => {
  const rows = table("B 1-0 A", "A 3-2 B", "A 2-0 C", "B 1-0 C");
  expect(rows[0]).toMatchObject({ team: "A", aheadBy: "goalDifference" });
});

test("after a single meeting the overall goal difference decides", () => {
  expect(order(table("B 1-0 A", "A 9-0 C"))).toBe("ABC");
});

test("three level teams use their own matches only once every pair has met twice", () => {
  const rows = table("B 1-0 A", "A 0-0 B", "A 9-0 D", "C 2-0 D", "D 0-0 C");
  expect(order(rows)).toBe("ACBD");
});

test("three level teams that have all met twice are ranked by their own small league", () => {
  const among = ["C 1-0 A", "A 0-1 C", "B 1-0 A", "A 1-0 B", "C 1-0 B", "B 1-0 C"];
  const rows = table(...among, "A 9-0 D", "D 0-9 A", "B 5-0 D");
  expect(rows.map(({ points }) => points)).toEqual([9, 9, 9, 0]);
  expect(order(rows)).toBe("CBAD");
});

test("goals scored come last, and then the order given", () => {
  const rows = table("B 3-2 C", "A 1-0 D", "E 1-0 F");
  expect(rows.slice(0, 2)).toMatchObject([
    { team: "B", aheadBy: "goalsFor" },
    { team: "A", aheadBy: "alphabet" },
  ]);
});

test("the order in which results arrive changes nothing, and the goals balance", () => {
  const teams = ["A", "B", "C", "D"];
  const result = fc
    .tuple(fc.shuffledSubarray(teams, { minLength: 2, maxLength: 2 }), fc.nat(2), fc.nat(2))
    .map(([[home = "", away = ""], homeGoals, awayGoals]) => ({ home, away, homeGoals, awayGoals }));
  fc.assert(
    fc.property(fc.array(result, { maxLength: 20 }), (results) => {
      const rows = standings(teams, results);
      expect(standings(teams, [...results].reverse())).toEqual(rows);
      expect(rows.reduce((sum, row) => sum + row.goalDifference, 0)).toBe(0);
    }),
    { seed: 1 },
  );
});
