import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { ARCHETYPES_OF } from "./character";
import { generateFirstSquad, generateSquad, leagueLevels } from "./generate-squad";
import { squadStrength } from "./pick-eleven";

test("a first squad is twenty distinct men of 20 to 36 in the set positions, three of them on trial", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const squad = generateFirstSquad(seededRandom(seed), "club");
      const lines = [/GK/, /CB/, /[RL]B/, /[DCA]M/, /[RL]W/, /ST/];
      expect(lines.map((line) => squad.filter(({ position }) => line.test(position)).length)).toEqual([
        2, 4, 4, 5, 2, 3,
      ]);
      expect(squad.filter(({ onTrial }) => onTrial)).toHaveLength(3);
      expect(squad.filter(({ age }) => age >= 20 && age <= 36)).toHaveLength(20);
      for (const key of ["id", "number", "lastName", "nickname"] as const) {
        expect(new Set(squad.map((player) => player[key])).size).toBe(20);
      }
      const values = squad.flatMap(({ attributes }) => Object.values(attributes));
      expect(values.filter((value) => !Number.isInteger(value) || value < 1 || value > 20)).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a squad's best eleven is within half a point of the level asked for, in any division", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 58, max: 91 }), (seed, level) => {
      expect(Math.abs(squadStrength(generateSquad(seededRandom(seed), level, "club")) - level)).toBeLessThan(0.5);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the Lliga Elit is four steps of four points above the Quarta", () => {
  expect(leagueLevels("elit", 12)).toEqual(leagueLevels("quarta", 12).map((level) => expect.closeTo(level + 16)));
});

test("the same seed gives the same squad", () => {
  expect(generateSquad(seededRandom(7), 66, "club")).toEqual(generateSquad(seededRandom(7), 66, "club"));
});

test("every position has three to six archetypes", () => {
  expect(Object.values(ARCHETYPES_OF).filter(({ length }) => length < 3 || length > 6)).toEqual([]);
});
