import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { HOUR } from "@/lib/platform/rules/time";
import { afterDealmakers, loyaltyAt } from "./loyalty";
import { clubhouseForMore, satellitesAt } from "./room";

test("a Dealmaker lowers loyalty by 20 to 25, and five always finish it", () => {
  const left = (dealmakers: number, seed: number) =>
    loyaltyAt(afterDealmakers(undefined, 0, dealmakers, seededRandom(seed)), 0);
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  expect(new Set(seeds.map((seed) => left(1, seed)))).toEqual(new Set([75, 76, 77, 78, 79, 80]));
  expect(new Set(seeds.map((seed) => left(5, seed)))).toEqual(new Set([0]));
});

test("loyalty regains one an hour from zero, however hard it was hit, and stops at 100", () => {
  const fullAt = afterDealmakers(90 * HOUR, 0, 1_000_000, seededRandom(1));
  expect([0, 0.99, 1, 50, 100, 500].map((hours) => loyaltyAt(fullAt, hours * HOUR))).toEqual([0, 0, 1, 50, 100, 100]);
});

test("a club may have 1, 2 and 4 satellites at Clubhouse 5, 8 and 10", () => {
  expect([4, 5, 7, 8, 9, 10].map(satellitesAt)).toEqual([0, 1, 1, 2, 2, 4]);
  expect([0, 1, 2, 3, 4].map(clubhouseForMore)).toEqual([5, 8, 10, 10, null]);
});
