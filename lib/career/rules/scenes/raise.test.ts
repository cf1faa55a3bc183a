import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { applyEffect } from "@/lib/squad/rules/effects";
import { generalAuthority, squadHappiness } from "@/lib/squad/rules/mood";
import { newStage, QUIET_WEEK, SQUAD } from "@/test/stage";
import { budgetOf } from "../books/budget";
import { post } from "../books/finances";
import { PROMISE_TERMS, type PromiseKind } from "./balance";
import { SCENE_IDS, SCENES } from "./catalogue";
import type { Facts, Moment } from "./facts";
import { raise } from "./raise";
import type { Stage } from "./story";
import { choose } from "./walk";

/** Nothing comes by chance. */
const calm = { ...seededRandom("raise"), chance: () => false };
const at = (stage: Stage, moment: Moment, facts: Partial<Facts> = {}, random: Parameters<typeof raise>[3] = calm) =>
  raise(stage, moment, { ...QUIET_WEEK, ...facts }, random);
const waiting = ({ story }: Stage) => story.waiting.map(({ sceneId }) => sceneId);

const MAN = { id: SQUAD.lineup.eleven[5] ?? "", name: "Pol" };
function promised(kind: PromiseKind, player?: typeof MAN): Stage {
  const stage = newStage();
  return {
    ...stage,
    story: { ...stage.story, promises: [{ kind, player, isExcused: false, ...PROMISE_TERMS[kind] }] },
  };
}
const matches = (stage: Stage, ...played: boolean[]) =>
  played.reduce((sofar, did) => at(at(sofar, "beforeMatch"), "afterMatch", { playedIds: did ? [MAN.id] : [] }), stage);

test.each<[Moment, Partial<Facts>, string[]]>([
  ["seasonStart", {}, ["welcome", "firstTalk"]],
  ["seasonStart", { seasonsPlayed: 1 }, ["newCoach", "firstTalk"]],
  ["seasonStart", { seasonsPlayed: 1, isNewCoach: false }, ["newSeason"]],
  ["weekStart", {}, []],
  ["weekStart", { kind: "friendly" }, ["staff"]],
  ["weekStart", { opponent: { name: "CF", isDerby: true } }, ["stagWeekend"]],
  ["afterMatch", { board: "warned" }, ["warning"]],
  ["afterMatch", { board: "ultimatum" }, ["ultimatum"]],
  ["afterMatch", { form: ["win", "loss", "loss", "loss"] }, ["badRun"]],
  ["afterMatch", { form: ["loss", "loss"] }, []],
  ["seasonEnd", { finish: "promoted" }, ["promotionNight"]],
])("%s with %j brings %j", (moment, facts, scenes) => {
  expect(waiting(at(newStage(), moment, facts))).toEqual(scenes);
});

test("every scene can come up", () => {
  const opened = newStage();
  const fees = Object.fromEntries(
    Object.entries(opened.books.fees).map(([id, plan]) => [id, { ...plan, overdue: 150 }]),
  );
  const [starId = ""] = Object.keys(opened.books.compensations);
  const compensations = { [starId]: { amount: 50, payer: "nobody", nextPayer: "nobody" } } as const;
  const books = post(
    { ...opened.books, fees, compensations, grant: { base: 0, division: 0, extra: 0 } },
    "sundries",
    -900,
  );
  const squad = applyEffect(SQUAD, "everyone", { happiness: { part: "results", change: -100, reason: "money" } });
  const ids = SQUAD.players.map(({ id }) => id);
  const random = seededRandom("every scene");
  const seen = new Set<string>();
  for (let round = 0; round < 5000; round++) {
    const facts = {
      date: `2030-${random.pick(["10", "11", "12", "02"])}-10`,
      seasonsPlayed: random.int(0, 1),
      isNewCoach: random.chance(0.5),
      kind: random.pick(["friendly", "league", "league", "playOff"] as const),
      opponent: { name: "CF", isDerby: random.chance(0.1) },
      goalsFor: random.int(0, 4),
      goalsAgainst: random.int(0, 4),
      form: Array(3).fill(random.pick(["win", "draw", "draw", "loss"])),
      leftOutIds: ids,
      playedIds: ids,
      board: random.chance(0.9) ? "calm" : random.pick(["warned", "ultimatum", "reprieved", "sacked"] as const),
      finish: random.pick(["champion", "stayed", "relegated"] as const),
    } as const;
    const moment = random.pick([
      "seasonStart",
      "weekStart",
      "weekStart",
      "afterCallUp",
      "beforeMatch",
      "afterMatch",
      "seasonEnd",
    ] as const);
    const stage = { ...opened, squad, books: random.chance(0.1) ? books : { ...opened.books, fees, compensations } };
    for (const id of waiting(at(stage, moment, facts, random))) seen.add(id);
  }
  expect(SCENE_IDS.filter((id) => !seen.has(id) && SCENES[id].moment !== "promise")).toEqual([]);
});

test("a week has at most one scene by chance, and it rests before it comes again", () => {
  const always = { ...calm, chance: () => true };
  const first = at(at(newStage(), "weekStart", {}, always), "beforeMatch", {}, always);
  expect(waiting(first)).toHaveLength(1);
  const later = [7, 8, 9, 10].reduce((stage, week) => at(stage, "weekStart", { week }, always), first);
  expect(new Set(waiting(later)).size).toBe(5);
});

test("a choice changes the grant, the board and the squad", () => {
  const opening = at(newStage(), "seasonStart");
  const after = ["money", "discipline"].reduce((stage, choice) => choose(stage, choice, calm), opening);
  expect([budgetOf(after.books).grant - budgetOf(opening.books).grant, after.confidence]).toEqual([50, -8]);
  expect(generalAuthority(after.squad)).toBeGreaterThan(generalAuthority(SQUAD));
  expect(squadHappiness(after.squad)).toBeLessThan(squadHappiness(SQUAD));
});

test("the warning is not repeated while it is fresh", () => {
  const warned = (stage: Stage, week: number) => at(stage, "afterMatch", { board: "warned", week });
  expect([17, 18].map((week) => waiting(warned(warned(newStage(), 6), week)).length)).toEqual([1, 2]);
});

test.each([
  [[true], []],
  [[true, true], ["minutesKept"]],
  [[true, false, true], ["minutesKept"]],
  [[false, false], ["minutesBroken"]],
  [[true, false, false, false], ["minutesBroken"]],
])("a promise of minutes followed by games played %j brings %j", (played, scenes) => {
  expect(waiting(matches(promised("minutes", MAN), ...played))).toEqual(scenes);
});

test("a broken promise costs authority at once, and the player says why he is unhappy", () => {
  const { squad } = matches(promised("minutes", MAN), false, false);
  expect(generalAuthority(squad)).toBeLessThan(generalAuthority(SQUAD));
  expect(squad.players.find(({ id }) => id === MAN.id)?.life.feelings[0]?.reason).toBe("promiseBroken");
});

test("matches that he couldn't play don't count against a promise, and one to a man who has left lapses", () => {
  const stage = promised("minutes", MAN);
  const away = matches({ ...stage, squad: applyEffect(SQUAD, [MAN.id], { weeksAway: 9 }) }, false, false, false);
  expect(away.story).toMatchObject({ waiting: [], promises: [{ needed: 2, matches: 3 }] });
  const gone = matches(
    { ...stage, squad: { ...SQUAD, players: SQUAD.players.filter(({ id }) => id !== MAN.id) } },
    false,
  );
  expect(gone.story).toMatchObject({ waiting: [], promises: [] });
});

test("a promised win is judged by the next competitive match, and promotion by the season", () => {
  expect(waiting(at(promised("win"), "afterMatch", { kind: "friendly", outcome: "loss" }))).toEqual([]);
  expect(waiting(at(promised("win"), "afterMatch", { outcome: "draw" }))).toEqual(["winBroken"]);
  expect(waiting(at(promised("win"), "afterMatch", { outcome: "win" }))).toEqual(["winKept"]);
  expect(at(promised("promotion"), "seasonEnd", { finish: "stayed" }).confidence).toBe(-14);
  expect(waiting(at(promised("promotion"), "seasonEnd", { finish: "champion" }))).toContain("promotionKept");
});

test("a sacked coach's promises leave with him", () => {
  const sacked = at(promised("promotion"), "afterMatch", { board: "sacked" });
  expect([waiting(sacked), sacked.story.promises]).toEqual([["sacked"], []]);
});
