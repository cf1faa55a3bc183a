import { expect, test } from "vitest";
import { TIERS } from "@/lib/squad/rules/tiers";
import { openPacks, totalOf } from "./cards";
import { hoursToFirstFusion } from "./collector";

const PRINTED = { 1: 0.7, 2: 0.22, 3: 0.065, 4: 0.013, 5: 0.002 };

function expectShare(count: number, total: number, chance: number) {
  expect(Math.abs(count - total * chance)).toBeLessThanOrEqual(3 * Math.sqrt(total * chance * (1 - chance)));
}

test("100,000 packs match the printed odds within three standard errors, with guaranteed draws counted apart", () => {
  const { drawn, guaranteed, pulp } = openPacks(100_000, "1");
  expect([totalOf(drawn), totalOf(guaranteed)]).toEqual([490_000, 10_000]);
  for (const tier of TIERS) {
    expectShare(drawn[tier], 490_000, PRINTED[tier]);
    expectShare(guaranteed[tier], 10_000, tier >= 3 ? PRINTED[tier] / 0.08 : 0);
  }
  expect(pulp).toBeLessThan(15);
});

test("a player who visits three times a day makes a first fusion within two days", () => {
  const hours = Array.from({ length: 20 }, (_, club) => hoursToFirstFusion(`test/${club}`));
  expect(Math.max(...hours)).toBeLessThan(48);
});
