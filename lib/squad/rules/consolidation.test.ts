import fc from "fast-check";
import { expect, test } from "vitest";
import { mean } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { workOn } from "@/lib/training/rules/progress";
import { attributesFrom } from "./attributes";
import { afterExperience, aptitude, inTier } from "./consolidation";
import { generateFirstSquad } from "./generate-squad";
import { NEW_LIFE, type SquadPlayer } from "./life";
import { weightedRating } from "./ratings";
import { storedSquadPlayerSchema } from "./stored-state";
import { toStoredPlayer } from "./stored-player";
import { experienceBar, matchExperience, TIERS } from "./tiers";

const squad = generateFirstSquad(seededRandom("tiers"), "club").map((player) => ({ ...player, life: NEW_LIFE }));
const striker = (base: number): SquadPlayer => ({
  ...squad[0],
  position: "ST",
  age: 29,
  attributes: attributesFrom(() => base),
});
const progressOf = ({ life }: SquadPlayer) =>
  Object.fromEntries(Object.entries(life.work).map(([name, { progress }]) => [name, progress]));

test("a match gives experience by the minutes played, and what overflows a bar shows in the next", () => {
  expect([0, 1, 45, 90, 120].map(matchExperience)).toEqual([0, 1, 3, 5, 5]);
  expect([experienceBar(1, 45), experienceBar(2, 45)]).toEqual([
    { filled: 30, size: 30 },
    { filled: 15, size: 90 },
  ]);
});

test("a bar pays its progress once, as it fills, on the three heaviest attributes", () => {
  const player = striker(12);
  expect(afterExperience(player, 0, 29)).toBe(player);
  expect(progressOf(afterExperience(player, 25, 35))).toEqual({ finishing: 8, pace: 8, intensity: 8 });
  expect(afterExperience(player, 30, 5000)).toBe(player);
});

test("a new tier's progress stops at 100 and passes on, and only training turns it into a base", () => {
  const risen = inTier(inTier(striker(12), 2, 30), 3, 120);
  expect(progressOf(risen)).toEqual({ finishing: 100, pace: 100, intensity: 100, mentality: 45 });
  expect(risen.attributes.finishing).toBe(12);
  expect(workOn(risen, "finishing", 0.01).attributes.finishing).toBe(13);
});

test("each tier consolidates a tenth faster", () => {
  expect(TIERS.map((tier) => aptitude({ ...striker(12), tier }, "pace"))).toEqual([1, 1.1, 1.2, 1.3, 1.4]);
});

test("no run of bars and tiers writes a base, overfills a bar, or feeds an attribute that is at 20", () => {
  const property = fc.property(
    fc.nat(19),
    fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 18, maxLength: 18 }),
    (man, bases) => {
      const before = { ...squad[man], attributes: attributesFrom((_, at) => bases[at]) };
      const after = ([2, 3, 4, 5] as const).reduce(
        (player, tier) => inTier(player, tier, 9999),
        afterExperience(before, 0, 30),
      );
      expect(after.attributes).toEqual(before.attributes);
      for (const [name, progress] of Object.entries(progressOf(after))) {
        expect(progress).toBeLessThanOrEqual(100);
        expect(before.attributes[name]).toBeLessThan(20);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test("all that a player without cards can ever gain from experience is worth under a quarter of a rating point", () => {
  const gains = squad.map((player) => {
    const progress = progressOf(afterExperience(player, 0, 9999));
    return weightedRating((name) => (progress[name] ?? 0) / 100, player.position);
  });
  expect(mean(gains)).toBeGreaterThan(0);
  expect(mean(gains)).toBeLessThan(0.25);
});

test("a player stored before there were tiers opens as a Bronze who asks nothing", () => {
  const old = { ...toStoredPlayer(squad[0]), tier: undefined, asks: undefined };
  expect(storedSquadPlayerSchema.parse(JSON.parse(JSON.stringify(old)))).toMatchObject({ tier: 1, asks: 0 });
});
