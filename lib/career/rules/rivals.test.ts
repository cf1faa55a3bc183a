import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { squadStrength } from "@/lib/squad/rules/pick-eleven";
import { eligible } from "@/lib/squad/rules/selection";
import { inventRivals } from "./rivals";

const club = { idPrefix: "club", taken: ["UE Vilabruna"] };

test("a first squad ranks 5th to 8th among rivals whose elevens average 58 to 75", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const squad = generateFirstSquad(seededRandom(seed, "squad"), "own");
      const rivals = inventRivals(seededRandom(seed), "quarta", club).map((rival) =>
        squadStrength(rival.squad.players),
      );
      expect(Math.min(...rivals)).toBeGreaterThanOrEqual(58);
      expect(Math.max(...rivals)).toBeLessThanOrEqual(75);
      for (const strength of [squadStrength(squad), squadStrength(eligible(squad))]) {
        expect([5, 6, 7, 8]).toContain(1 + rivals.filter((rival) => rival > strength).length);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("the eleven rivals have names of their own, and none comes from the club's town", () => {
  for (let seed = 0; seed < 5; seed++) {
    const names = inventRivals(seededRandom(seed), "quarta", club).map(({ name }) => name);
    expect(new Set(names).size).toBe(11);
    expect(names.join()).not.toMatch(/Vilabruna|undefined/);
  }
});
