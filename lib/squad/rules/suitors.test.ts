import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { firstSquad } from "@/test/squads";
import { attributesFrom } from "./attributes";
import { happinessFrom, withLife } from "./life";
import { mapPlayers } from "./state";
import { outgrownBy, temptation } from "./suitors";
import { summer } from "./summer";

/** Fifteen in everything, and one more for his natural position, is a rating of 80. */
const stars = mapPlayers(firstSquad(), (player) => ({
  ...player,
  age: 25,
  onTrial: false,
  attributes: attributesFrom(() => 15),
}));
const [, , star] = stars.players;
const feeling = (happiness: number) => withLife(star, { happiness: happinessFrom(() => happiness) });

test("a man more than seven points above his division is tempted, less so if he is happy and not at all if old", () => {
  expect([73, 71].map((level) => outgrownBy(star, level))).toEqual([0, 2]);
  expect([0, 50, 100].map((happiness) => temptation(feeling(happiness), 71))).toEqual([0.5, 0.35, 0.2]);
  expect([temptation(star, 73), temptation({ ...star, age: 32 }, 60)]).toEqual([0, 0]);
});

test("a summer lures away three at most, and none from a club that has gone up to their level", () => {
  const lured = (level: number) =>
    summer(stars, { random: seededRandom(1), level }).left.filter(({ why }) => why === "luredAway");
  expect([lured(60).length, lured(74).length]).toEqual([3, 0]);
});
