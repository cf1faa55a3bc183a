import { expect, test } from "vitest";
import { matchdayDate, seasonLabel, seasonYearAt } from "./calendar";

test("the league opens on the third Sunday of September", () => {
  expect([2024, 2026, 2029].map((year) => matchdayDate(year, 1))).toEqual(["2024-09-15", "2026-09-20", "2029-09-16"]);
});

test("nobody plays between the Christmas lottery and the Three Kings", () => {
  expect([14, 15, 22].map((day) => matchdayDate(2026, day))).toEqual(["2026-12-20", "2027-01-10", "2027-02-28"]);
});

test("a club founded in spring joins the season that began the autumn before", () => {
  expect(seasonLabel(seasonYearAt(Date.UTC(2027, 3, 1)))).toBe("2026/27");
  expect(seasonLabel(seasonYearAt(Date.UTC(2027, 7, 1)))).toBe("2027/28");
});

test("pre-season starts in late August", () => {
  expect([matchdayDate(2026, -1, 5), matchdayDate(2026, -1), matchdayDate(2026, 0)]).toEqual([
    "2026-08-25",
    "2026-08-30",
    "2026-09-13",
  ]);
});
