import { expect, test } from "vitest";
import { arrangeMatch } from "@/test/match";
import { useWorld } from "@/test/world";
import { allowGhostRules } from ".";
import type { GhostRule } from "./rules/ghost-rule";

const world = useWorld();

const fromMinute = (from: number): GhostRule => ({
  conditions: [{ type: "minute", from }],
  action: { type: "instruction", set: { wasteTime: true } },
});
const four = [10, 20, 30, 40].map(fromMinute);

test("a board holds three rules, and more once room is made, and keeps them through a restart", async () => {
  const coach = await world.club();
  await coach.do("match.saveGhostBoard", { rules: four.slice(1) });
  await expect(coach.do("match.saveGhostBoard", { rules: four })).rejects.toMatchObject({
    code: "match.tooManyRules",
    params: { max: 3 },
  });
  await allowGhostRules(world.db, coach.clubId, 1);
  expect(await coach.ask("match.ghostBoard")).toMatchObject({ allowed: 4, rules: four.slice(1) });
  await coach.do("match.saveGhostBoard", { rules: four });
  await world.restart();
  expect((await coach.ask("match.ghostBoard")).rules).toEqual(four);
  expect((await (await world.club()).ask("match.ghostBoard")).rules).toEqual([]);
});

test("a rule that names another club's player, or does nothing, is refused by its number", async () => {
  const [coach, rival] = [await world.club(), await world.club()];
  const [offId = "", theirs = ""] = [
    (await coach.ask("match.ghostBoard")).eleven[5],
    (await rival.ask("match.ghostBoard")).eleven[5],
  ];
  const save = (onId: string) =>
    coach.do("match.saveGhostBoard", {
      rules: [fromMinute(5), { ...fromMinute(5), action: { type: "substitution", offId, onId } }],
    });
  await expect(save(theirs)).rejects.toMatchObject({ code: "match.ruleNamesStranger", params: { number: 2 } });
  await expect(save(offId)).rejects.toMatchObject({ code: "match.ruleDoesNothing", params: { number: 2 } });
  expect((await coach.ask("match.ghostBoard")).rules).toEqual([]);
});

test("the board is silent while its coach watches, and takes over when he skips to the result", async () => {
  const coach = await world.club();
  await coach.do("match.saveGhostBoard", { rules: [fromMinute(1)] });
  const matchId = await arrangeMatch(world, coach);
  let [step, minute] = [0, 0];
  while (minute < 10) {
    const { events } = await coach.do("match.advance", { matchId, step: step++, view: "keyMoments" });
    expect(events.filter(({ type }) => type === "ghostRule")).toEqual([]);
    minute = events.at(-1)?.minute ?? minute;
  }
  const { events, standing } = await coach.do("match.advance", { matchId, step, view: "result" });
  expect(events.filter(({ type }) => type === "ghostRule")).toMatchObject([{ rule: 0, outcome: "fired" }]);
  expect(standing.situation.lineup.instructions.wasteTime).toBe(true);
});

test("a test match tells which rules fired and which were skipped, and stores nothing", async () => {
  const coach = await world.club();
  const { bench } = await coach.ask("match.ghostBoard");
  const [offId = "", onId = ""] = bench.slice(-2);
  const impossible: GhostRule = { ...fromMinute(1), action: { type: "substitution", offId, onId } };
  const { events } = await coach.do("match.testGhostBoard", { rules: [impossible, fromMinute(30)] });
  expect(events).toMatchObject([
    { rule: 0, outcome: "skipped" },
    { rule: 1, outcome: "fired" },
  ]);
  expect([await world.db.match.count(), await world.db.ghostBoard.count()]).toEqual([0, 0]);
});
