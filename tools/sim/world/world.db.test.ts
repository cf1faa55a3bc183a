import { expect, inject, test } from "vitest";
import { emptyDatabase } from "@/test/world";
import { playWorld } from "./play";

async function play(seed: string) {
  await emptyDatabase();
  const [cast, days] = [{ clubs: 1, computers: 2, turnHours: 12, matches: "model", seed } as const, []];
  for await (const day of playWorld(cast, 1, { url: inject("databaseUrl"), threadFile: inject("threadFile") }))
    days.push(day);
  return days;
}

test("a simulated world is played by its bots, and the same seed tells the same story", async () => {
  const days = await play("one");
  expect(days).toMatchObject([{ day: 1, phase: "formation", beginner: { population: 25, attackedByComputers: 0 } }]);
  expect(days[0].people.population.most).toBeGreaterThan(25);
  expect(await play("one")).toEqual(days);
});
