import { expect, test } from "vitest";
import { HOUR, worldInstant } from "@/lib/platform/rules/time";
import { allowancesOf, giftRefusal } from "./gift-cap";

const gain = (partnerId: string, amount: number, hour: number) => ({
  partnerId,
  amount,
  at: worldInstant(hour * HOUR),
});
const ALLOWED = allowancesOf(100);

test("six hours of production may come from one club, and the cap lifts when enough has aged a day", () => {
  const gains = [gain("a", 100, 0), gain("a", 400, 5)];
  expect(giftRefusal(gains, gain("a", 100, 6), ALLOWED)).toBeUndefined();
  expect(giftRefusal(gains, gain("a", 101, 6), ALLOWED)).toEqual({
    scope: "fromOne",
    allowance: 600,
    liftsAt: 24 * HOUR,
  });
  expect(giftRefusal(gains, gain("a", 201, 6), ALLOWED).liftsAt).toBe(29 * HOUR);
  expect(giftRefusal(gains, gain("a", 200, 24), ALLOWED)).toBeUndefined();
});

test("twelve hours may come from all clubs together", () => {
  const gains = [gain("a", 600, 0), gain("b", 600, 1)];
  expect(giftRefusal(gains, gain("c", 1, 2), ALLOWED)).toEqual({
    scope: "fromAll",
    allowance: 1200,
    liftsAt: 24 * HOUR,
  });
});

test("the cap is net, and what was given back stops counting after a day too", () => {
  const gains = [gain("a", -300, 0), gain("a", 800, 2)];
  expect(giftRefusal(gains, gain("a", 100, 3), ALLOWED)).toBeUndefined();
  expect(giftRefusal(gains, gain("a", 101, 3), ALLOWED).liftsAt).toBe(26 * HOUR);
});

test("a gift above the whole allowance never lifts, and a close pair's allowance is lower", () => {
  expect(giftRefusal([], gain("a", 601, 0), ALLOWED)).toEqual({ scope: "fromOne", allowance: 600, liftsAt: null });
  expect(giftRefusal([], gain("a", 101, 0), allowancesOf(100, 1))).toMatchObject({ allowance: 100, liftsAt: null });
});
