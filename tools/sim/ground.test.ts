import { expect, test } from "vitest";
import { playGround } from "./ground";

test("three visits a day reach Clubhouse 3 in a day, 5 in a week, 10 in about six weeks and all in about nine", () => {
  const { clubhouseDays, everythingDay } = playGround(3, "market");
  expect(clubhouseDays[3]).toBe(1);
  expect(clubhouseDays[5]).toBeLessThanOrEqual(7);
  expect(Math.abs(clubhouseDays[10] - 42)).toBeLessThanOrEqual(7);
  expect(Math.abs(everythingDay - 63)).toBeLessThanOrEqual(7);
});
