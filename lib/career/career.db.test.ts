import { expect, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { changeSquad } from "@/lib/squad";
import { withLife } from "@/lib/squad/rules/life";
import { fullName } from "@/lib/squad/rules/names";
import { mapPlayers } from "@/lib/squad/rules/state";
import { finish, jumpTo, playWeek, reachCallUp } from "@/test/career";
import { useWorld, type Person } from "@/test/world";

const world = useWorld();

async function atCallUp() {
  const coach = await world.club();
  await jumpTo(world, coach, 1);
  const list = await reachCallUp(coach);
  const announce = (playerIds: string[], fixtureId = list.fixtureId) =>
    coach.do("career.announceCallUp", { fixtureId, playerIds });
  return { coach, announce, ...list };
}

async function playerOf(coach: Person, playerId: string | undefined) {
  const player = (await coach.ask("squad.players")).players.find(({ id }) => id === playerId);
  if (!player) throw new Error(`${playerId} is not in the squad`);
  return player;
}

test("a career opens with the president, then training, then a friendly that needs no list", async () => {
  const coach = await world.club();
  const { table, fixtures } = await coach.ask("career.league");
  expect([table.length, fixtures.length]).toEqual([12, 134]);
  expect(await coach.do("career.continue")).toMatchObject({ step: "scene", href: "/club/scene" });
  await coach.do("scene.skip");
  expect(await coach.do("career.continue")).toMatchObject({ href: "/club/training" });
  await coach.do("scene.skip");
  expect(await coach.ask("career.next")).toMatchObject({
    step: "kickOff",
    fixture: { kind: "friendly", isHome: true, date: "2029-08-26" },
  });
  await finish(coach, (await coach.do("career.continue")).matchId);
  expect((await coach.ask("career.league")).table.filter(({ played }) => played > 0)).toEqual([]);
  expect((await coach.ask("career.next")).matchday).toBe(0);
});

test("the same Continue sent three times trains once and goes no further", async () => {
  const coach = await world.club();
  await coach.do("scene.skip");
  const { checkpoint: from } = await coach.ask("career.next");
  await Promise.all([coach.do("career.continue", { from }), coach.do("career.continue", { from })]);
  await coach.do("scene.skip");
  await coach.do("career.continue", { from });
  expect([await world.db.trainingSession.count(), await world.db.match.count()]).toEqual([2, 0]);
});

test("no list, a short list or one with a trialist leaves the match unable to start", async () => {
  const { coach, announce, fixtureId, playerIds } = await atCallUp();
  const trialist = (await coach.ask("squad.players")).players.find((one) => one.onTrial && !one.life.injury);
  await expect(announce(playerIds.slice(0, 10))).rejects.toMatchObject({ code: "squad.callUpTooShort" });
  await expect(announce([...playerIds.slice(0, 11), trialist?.id ?? ""])).rejects.toMatchObject({
    code: "squad.onTrial",
    params: { player: trialist && fullName(trialist) },
  });
  await expect(coach.do("career.kickOff", { fixtureId })).rejects.toMatchObject({ code: "career.noCallUp" });
  expect(await world.db.match.count()).toBe(0);
});

test("a man left off the list minds once, leaves the eleven, and can't be put back in it or on the bench", async () => {
  const { coach, announce, playerIds } = await atCallUp();
  const lineup = await coach.ask("squad.tactics");
  const dropped = lineup.duties.captain;
  const list = playerIds.filter((id) => id !== dropped);
  await announce(list);
  const squad = await coach.ask("squad.players");
  await announce([...list].reverse());
  expect(await coach.ask("squad.players")).toEqual(squad);
  expect((await playerOf(coach, dropped)).life.leftOut).toBe(1);
  await expect(announce(playerIds)).rejects.toMatchObject({ code: "career.listClosed" });

  const fitted = await coach.ask("squad.tactics");
  expect([...fitted.eleven, ...fitted.bench]).not.toContain(dropped);
  const refusal = { code: "squad.notCalledUp", params: { player: fullName(await playerOf(coach, dropped)) } };
  await expect(coach.do("squad.saveTactics", lineup)).rejects.toMatchObject(refusal);
  await expect(coach.do("squad.saveTactics", { ...fitted, bench: [dropped] })).rejects.toMatchObject(refusal);
  await expect(coach.do("squad.releasePlayer", { playerId: list[0] ?? "" })).rejects.toMatchObject({
    code: "career.onTheList",
  });
});

test("a call-up is only for the club's own fixture of this week", async () => {
  const { coach, announce, playerIds } = await atCallUp();
  const { fixtures } = await coach.ask("career.league");
  const later = fixtures.find(({ matchday, home }) => matchday > 1 && home === coach.clubId);
  const neighbours = (await (await world.club()).ask("career.next")).fixture;
  await expect(announce(playerIds, later?.id)).rejects.toMatchObject({ code: "career.notYet" });
  await expect(announce(playerIds, neighbours?.id)).rejects.toMatchObject({ status: 404 });
});

test("Continue, play the week and kick-off sent together open one match", { tags: "race" }, async () => {
  const { coach, announce, fixtureId, playerIds } = await atCallUp();
  await announce(playerIds);
  await coach.do("scene.skip");
  const replies = await Promise.all([
    coach.do("career.continue"),
    coach.do("career.playWeek"),
    coach.do("career.kickOff", { fixtureId }),
  ]);
  expect(new Set(replies.map(({ matchId }) => matchId)).size).toBe(1);
  expect(await world.db.match.count()).toBe(1);
});

test("the other results are fixed at kick-off and secret until the whistle, even if that is a week away", async () => {
  const coach = await world.club();
  await jumpTo(world, coach, 1);
  const { matchId } = await coach.do("career.playWeek");
  const filed = await world.db.fixture.findMany({ where: { matchday: 1, homeGoals: { not: null } } });
  expect(filed).toHaveLength(5);

  world.pass(7 * DAY);
  await world.restart();
  expect(await coach.do("career.continue")).toMatchObject({ step: "match", href: `/match/${matchId}` });
  const during = await coach.ask("career.league");
  expect([during.fixtures.filter(({ result }) => result), during.scorers]).toEqual([[], []]);
  expect(during.table.filter(({ played }) => played > 0)).toEqual([]);

  await finish(coach, matchId);
  const after = await coach.ask("career.league");
  expect(after.table.map(({ played }) => played)).toEqual(Array(12).fill(1));
  for (const { id, homeGoals, awayGoals } of filed) {
    expect(after.fixtures.find((fixture) => fixture.id === id)?.result).toMatchObject({ homeGoals, awayGoals });
  }
  expect(after.diary[0]?.callUp.length).toBeGreaterThanOrEqual(11);
});

test("with eight fit players and no keeper, Continue still leads to a match and past it", async () => {
  const coach = await world.club();
  await jumpTo(world, coach, 1);
  await changeSquad(world.db, coach.clubId, (squad) => {
    const fit = squad.players.filter(({ position, onTrial }) => position !== "GK" && !onTrial).slice(0, 8);
    return mapPlayers(squad, (player) => (fit.includes(player) ? player : withLife(player, { weeksAway: 5 })));
  });
  const { fixtureId, playerIds } = await reachCallUp(coach);
  await coach.do("career.announceCallUp", { fixtureId, playerIds });
  await playWeek(coach);
  await playWeek(coach);
  expect((await coach.ask("career.next")).matchday).toBe(3);
  expect((await coach.ask("squad.players")).players.filter(({ life }) => life.standIn)).toEqual([]);
});
