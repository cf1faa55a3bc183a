import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { drawScore } from "./model";

const DRAWS = 10_000;
const scores = (lead: number, ground: "home" | "neutral") => {
  const random = seededRandom("model", ground);
  return Array.from({ length: DRAWS }, () => drawScore(random, lead, ground));
};
const percent = <One>(all: One[], counts: (one: One) => boolean) => (100 * all.filter(counts).length) / all.length;

// The figures are those measured in docs/match-engine.md.
test("the model scores, favours the home side and rewards a better one as the engine does", () => {
  const level = scores(0, "home");
  expect(level.reduce((sum, { home, away }) => sum + home + away, 0) / DRAWS).toBeCloseTo(3.93, 0.7);
  expect(Math.abs(percent(level, ({ home, away }) => home > away) - 47.3)).toBeLessThan(2.5);
  expect(Math.abs(percent(level, ({ home, away }) => home < away) - 34.2)).toBeLessThan(2.5);
  expect(Math.abs(percent(scores(10, "neutral"), ({ home, away }) => home > away) - 74)).toBeLessThan(2.5);
});
