import { expect, test } from "vitest";
import { bankedWeeks, nextUnlockAt, spendWeek } from "./unlocking";

const bank = { since: 0, period: 12 };

test("a week unlocks every period, up to fourteen", () => {
  expect([11, 12, 35, 168, 5000].map((now) => bankedWeeks(bank, now))).toEqual([0, 1, 2, 14, 14]);
  expect([nextUnlockAt(bank, 13), nextUnlockAt(bank, 5000)]).toEqual([24, null]);
});

test("spending keeps the time already waited for the next, but none waited with a full bank", () => {
  expect(nextUnlockAt({ ...bank, since: spendWeek(bank, 20) }, 20)).toBe(24);
  expect(bankedWeeks({ ...bank, since: spendWeek(bank, 5000) }, 5000)).toBe(13);
});
