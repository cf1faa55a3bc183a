import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { jumpTo } from "@/test/career";
import { useWorld } from "@/test/world";
import { playUntil, SCENARIOS } from "./scenarios";

const world = useWorld();

/** Each is begun a week or two short of its goal, which is all that keeps this quick. */
test("each scenario plays on until its moment, and stops there", async () => {
  const coach = await world.club();
  async function reach(name: keyof typeof SCENARIOS, from: number, career = {}) {
    await jumpTo(world, coach, from, 12);
    await world.db.career.updateMany({ data: career });
    await playUntil(coach, SCENARIOS[name], seededRandom(1));
    return coach.ask("career.next");
  }
  expect(await reach("mid-season", 11)).toMatchObject({ matchday: 12, hasTrained: false });
  expect((await reach("ultimatum", 13, { confidence: 0 })).board.ultimatum).toEqual({ points: 4, matches: 3 });
  expect((await reach("sacked", 19, { ultimatumMatches: 1 })).board.isSacked).toBe(true);
  expect(await reach("last-day", 21)).toMatchObject({ matchday: 22, step: "caretaker" });
  expect(await reach("second-season", 22, { week: 23 })).toMatchObject({ season: 2030, matchday: -1 });
});
