import { expect, test } from "vitest";
import { HOUR } from "@/lib/platform/rules/time";
import { NEWCOMER } from "@/lib/squad/rules/balance";
import { finish, jumpTo, playWeek } from "@/test/career";
import { useWorld, type Person } from "@/test/world";
import { playElsewhere } from "./elsewhere";
import { loadProgress } from "./progress";
import { SEMI_FINALS, SUMMER } from "./rules/calendar";

const world = useWorld();

/** Plays whatever is left of the season, and stops before the summer. */
async function seeOut(coach: Person) {
  for (let next = await coach.ask("career.next"); next.step !== "seasonOver"; next = await coach.ask("career.next")) {
    if (next.step === "scene") await coach.do("scene.skip");
    else if (next.fixture && !next.board.isSacked) await playWeek(coach);
    else await coach.do("career.continue");
  }
}

async function intoSecondSeason(place: number) {
  const coach = await world.club();
  await jumpTo(world, coach, SUMMER, place);
  await coach.do("career.continue");
  return coach;
}

test("a whole season adds up, and the next starts once", { timeout: 600_000 }, async () => {
  const coach = await world.club();
  await seeOut(coach);
  const final = await coach.ask("career.league");
  const { players } = await coach.ask("squad.players");
  expect(final.table.map(({ played }) => played)).toEqual(Array(12).fill(22));
  expect(final.fixtures.filter(({ result }) => result)).toHaveLength(2 + 132 + 3);
  expect(final.diary).toHaveLength(22);
  expect(players.flatMap(({ records }) => records).reduce((sum, { matches }) => sum + matches, 0)).toBeGreaterThan(230);

  const { checkpoint: from } = await coach.ask("career.next");
  await Promise.all([coach.do("career.continue", { from }), coach.do("career.continue", { from })]);
  expect(await coach.ask("career.next")).toMatchObject({ season: final.season + 1, matchday: -1 });
  expect((await coach.ask("career.history")).seasons).toMatchObject([{ season: final.season, finish: final.finish }]);
  const { table, scorers, teams } = final;
  expect(await coach.ask("career.league", { season: final.season })).toMatchObject({ table, scorers, teams });
  await expect(coach.ask("career.league", { season: final.season + 2 })).rejects.toMatchObject({ status: 404 });
  await playWeek(coach);
});

test("a club that finishes third plays a semi-final at home, and every tie has a winner", async () => {
  const coach = await world.club();
  await jumpTo(world, coach, 22, 3);
  await playWeek(coach);
  const { table } = await coach.ask("career.league");
  const place = table.findIndex(({ team }) => team === coach.clubId) + 1;
  expect((await coach.ask("career.next")).fixture).toMatchObject({ matchday: SEMI_FINALS, isHome: place <= 3 });
  await seeOut(coach);
  const ties = (await coach.ask("career.league")).fixtures.filter(({ matchday }) => matchday >= SEMI_FINALS);
  expect(ties).toHaveLength(3);
  for (const { result } of ties) {
    expect(result?.homeGoals === result?.awayGoals).toBe(result?.shootOut.length === 2);
  }
});

test("the champion goes up among stronger strangers, and the last in the Tercera comes back down", async () => {
  const coach = await intoSecondSeason(1);
  const first = await coach.ask("career.league", { season: 2029 });
  const second = await coach.ask("career.league");
  expect([first.division, first.finish, second.division]).toEqual(["quarta", "champion", "tercera"]);
  expect(second.teams.filter(({ name }) => first.teams.some((team) => team.name === name))).toHaveLength(1);
  await jumpTo(world, coach, SUMMER, 12);
  await coach.do("career.continue");
  expect((await coach.ask("career.next")).division).toBe("quarta");
  expect(await world.db.rival.count()).toBe(11);
});

test("a match keeps its replays through the next season, and its report for good", async () => {
  const coach = await world.club();
  const matchId = await playWeek(coach);
  await world.db.goalReplay.create({ data: { matchId, goal: 99, film: new Uint8Array() } });
  const kept = [];
  for (let summers = 0; summers < 2; summers++) {
    await jumpTo(world, coach, SUMMER);
    await coach.do("career.continue");
    kept.push((await world.db.goalReplay.count()) > 0);
  }
  expect(kept).toEqual([true, false]);
  await expect(coach.ask("match.state", { matchId })).resolves.toHaveProperty("standing");
});

test("a failed ultimatum ends the coach, a caretaker finishes by his Ghost Board, and a new coach starts afresh", async () => {
  const coach = await world.club();
  await jumpTo(world, coach, 20, 11);
  await world.db.career.updateMany({ data: { confidence: 5, ultimatumPoints: 4, ultimatumMatches: 1 } });
  await playWeek(coach);
  await coach.do("scene.skip");
  const { step, fixture } = await coach.ask("career.next");
  expect(step).toBe("caretaker");
  await expect(coach.do("career.kickOff", { fixtureId: fixture?.id ?? 0 })).rejects.toMatchObject({ status: 409 });
  const rule = {
    conditions: [{ type: "minute", from: 1 }],
    action: { type: "instruction", set: { tempo: "high" } },
  } as const;
  await coach.do("match.saveGhostBoard", { rules: [rule] });
  const reader = { db: world.db, runtime: world.runtime, now: world.now };
  const { own } = await playElsewhere(reader, await loadProgress(reader, coach.clubId));
  expect(own?.events.filter(({ type }) => type === "ghostRule")).toMatchObject([{ rule: 0, outcome: "fired" }]);
  await seeOut(coach);
  expect(await world.db.match.count()).toBe(1);
  expect((await coach.ask("career.league")).table.map(({ played }) => played)).toEqual(Array(12).fill(22));

  await coach.do("career.continue", { coachName: "Núria Vidal" });
  expect(await coach.ask("career.next")).toMatchObject({
    coachName: "Núria Vidal",
    board: { confidence: 60, ultimatum: null, isSacked: false },
  });
  expect((await coach.ask("career.history")).seasons).toMatchObject([{ coachName: "Coach", wasSacked: true }]);
  const { players } = await coach.ask("squad.players");
  expect(new Set(players.map(({ life }) => life.authority))).toEqual(new Set([NEWCOMER.authority]));
});

test("after a first season, weeks unlock every twelve hours once the world has a second person", async () => {
  const coach = await intoSecondSeason(6);
  await coach.do("scene.skip");
  expect(await coach.ask("career.next")).toMatchObject({ step: "training", weeks: null });
  const newcomer = await world.club();
  expect((await newcomer.ask("career.next")).weeks).toBeNull();
  expect(await coach.do("career.playWeek")).toMatchObject({ step: "locked", matchId: null });
  expect(await coach.do("career.continue")).toMatchObject({ step: "locked" });
  expect((await coach.ask("career.next")).weeks).toEqual({ banked: 0, nextAt: world.now + 12 * HOUR });

  world.pass(12 * HOUR);
  await finish(coach, (await coach.do("career.playWeek")).matchId);
  expect(await coach.do("career.playWeek")).toMatchObject({ step: "locked" });
  await world.restart({ WEEK_UNLOCK_HOURS: "0" });
  expect((await coach.ask("career.next")).step).toBe("training");
});
