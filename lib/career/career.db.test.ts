import { expect, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { fullName } from "@/lib/squad/rules/names";
import { useWorld, type Person } from "@/test/world";

const world = useWorld();

async function plan(coach: Person) {
  const [{ fixture }, lineup] = [await coach.ask("career.next"), await coach.ask("squad.tactics")];
  return { fixtureId: fixture?.id ?? 0, playerIds: [...lineup.eleven, ...lineup.bench], lineup };
}

async function kickOff(coach: Person) {
  const { fixtureId, playerIds } = await plan(coach);
  await coach.do("career.announceCallUp", { fixtureId, playerIds });
  return (await coach.do("career.continue")).matchId ?? "";
}

async function finish(coach: Person, matchId: string) {
  const { step } = await coach.ask("match.state", { matchId });
  return coach.do("match.advance", { matchId, step, view: "result" });
}

async function nameOf(coach: Person, playerId: string) {
  return (await coach.ask("squad.players")).players.filter(({ id }) => id === playerId).map(fullName)[0];
}

test("a new club has a league of twelve, and Continue leads to the call-up for a home match", async () => {
  const coach = await world.club();
  const { table, fixtures } = await coach.ask("career.league");
  expect([table.length, fixtures.length]).toEqual([12, 132]);
  expect(await coach.do("career.continue")).toMatchObject({ step: "callUp", href: "/club/call-up" });
  expect((await coach.ask("career.next")).fixture).toMatchObject({ matchday: 1, isHome: true, date: "2029-09-16" });
});

test("no list, a short list or one with a trialist leaves the match unable to start", async () => {
  const coach = await world.club();
  const { fixtureId, playerIds } = await plan(coach);
  const trialist = (await coach.ask("squad.players")).players.find(({ onTrial }) => onTrial)?.id ?? "";
  const announce = (list: string[]) => coach.do("career.announceCallUp", { fixtureId, playerIds: list });
  await expect(announce(playerIds.slice(0, 10))).rejects.toMatchObject({ code: "squad.callUpTooShort" });
  await expect(announce([...playerIds, trialist])).rejects.toMatchObject({
    code: "squad.onTrial",
    params: { player: await nameOf(coach, trialist) },
  });
  await expect(coach.do("career.kickOff", { fixtureId })).rejects.toMatchObject({ code: "career.noCallUp" });
  expect(await world.db.match.count()).toBe(0);
});

test("a list of nineteen registered players is refused", async () => {
  const coach = await world.club();
  await world.db.player.updateMany({ data: { onTrial: false } });
  const playerIds = (await coach.ask("squad.players")).players.slice(0, 19).map(({ id }) => id);
  const announcing = coach.do("career.announceCallUp", { fixtureId: (await plan(coach)).fixtureId, playerIds });
  await expect(announcing).rejects.toMatchObject({ code: "squad.callUpTooLong", params: { count: 19, limit: 18 } });
});

test("a man left off the list leaves the eleven, and can't be put back in it or on the bench", async () => {
  const coach = await world.club();
  const { fixtureId, playerIds, lineup } = await plan(coach);
  const dropped = lineup.duties.captain;
  await coach.do("career.announceCallUp", { fixtureId, playerIds: playerIds.filter((id) => id !== dropped) });
  const fitted = await coach.ask("squad.tactics");
  expect(JSON.stringify(fitted)).not.toContain(`"${dropped}"`);
  const refusal = { code: "squad.notCalledUp", params: { player: await nameOf(coach, dropped) } };
  await expect(coach.do("squad.saveTactics", lineup)).rejects.toMatchObject(refusal);
  await expect(coach.do("squad.saveTactics", { ...fitted, bench: [dropped] })).rejects.toMatchObject(refusal);
});

test("announcing the same list again undoes nothing that the coach has done since", async () => {
  const coach = await world.club();
  const { fixtureId, playerIds, lineup } = await plan(coach);
  await coach.do("career.announceCallUp", { fixtureId, playerIds });
  const chosen = { ...swapPlayers(lineup, lineup.duties.corners, lineup.bench[1] ?? ""), bench: [] };
  await coach.do("squad.saveTactics", chosen);
  await coach.do("career.announceCallUp", { fixtureId, playerIds: [...playerIds].reverse() });
  expect(await coach.ask("squad.tactics")).toEqual(chosen);
});

test("a call-up is only for the club's own next fixture, and closes at kick-off", async () => {
  const [coach, neighbour] = [await world.club(), await world.club()];
  const { fixtureId, playerIds } = await plan(coach);
  const { fixtures } = await coach.ask("career.league");
  const later = fixtures.find(({ matchday, home }) => matchday > 1 && home === coach.clubId)?.id ?? 0;
  const announce = (id: number, list = playerIds) =>
    coach.do("career.announceCallUp", { fixtureId: id, playerIds: list });
  await expect(announce(later)).rejects.toMatchObject({ code: "career.notYet" });
  await expect(announce((await plan(neighbour)).fixtureId)).rejects.toMatchObject({ status: 404 });
  const matchId = await kickOff(coach);
  await expect(announce(fixtureId, playerIds.slice(1))).rejects.toMatchObject({ code: "career.listClosed" });
  await finish(coach, matchId);
  await expect(coach.do("career.kickOff", { fixtureId })).rejects.toMatchObject({ code: "career.alreadyPlayed" });
  expect((await world.db.fixture.findUniqueOrThrow({ where: { id: fixtureId } })).callUp.sort()).toEqual(
    playerIds.sort(),
  );
});

test("Continue and kick-off sent together open one match", async () => {
  const coach = await world.club();
  const { fixtureId, playerIds } = await plan(coach);
  await coach.do("career.announceCallUp", { fixtureId, playerIds });
  const replies = await Promise.all([
    coach.do("career.continue"),
    coach.do("career.continue"),
    coach.do("career.kickOff", { fixtureId }),
  ]);
  expect(new Set(replies.map(({ matchId }) => matchId)).size).toBe(1);
  expect(await world.db.match.count()).toBe(1);
});

test("the other results are fixed at kick-off and secret until the whistle, even if that is a week away", async () => {
  const coach = await world.club();
  const matchId = await kickOff(coach);
  const filed = await world.db.fixture.findMany({ where: { homeGoals: { not: null } } });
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
  expect(await coach.ask("career.next")).toMatchObject({ step: "callUp", fixture: { matchday: 2, callUp: [] } });
});

test("a side with no keeper and no bench still gets through its match", async () => {
  const coach = await world.club();
  const outfield = (await coach.ask("squad.players")).players.filter((one) => one.position !== "GK" && !one.onTrial);
  const { fixtureId } = await plan(coach);
  await coach.do("career.announceCallUp", { fixtureId, playerIds: outfield.slice(0, 11).map(({ id }) => id) });
  await finish(coach, (await coach.do("career.kickOff", { fixtureId })).matchId);
  expect(await world.db.appearance.count()).toBe(11);
});

test("a whole season adds up, and the next starts once with the same squad", { timeout: 600_000 }, async () => {
  const coach = await world.club();
  let goals = 0;
  for (let matchday = 1; matchday <= 22; matchday++) {
    const matchId = await kickOff(coach);
    await finish(coach, matchId);
    const { side, events } = await coach.ask("match.state", { matchId });
    goals += events.filter((event) => event.type === "goal" && event.side === side && !event.ownGoal).length;
  }
  expect(await coach.ask("career.next")).toMatchObject({ step: "seasonOver", fixture: null });
  const final = await coach.ask("career.league");
  const squad = await coach.ask("squad.players");
  expect(final.table.map(({ played }) => played)).toEqual(Array(12).fill(22));
  const records = squad.players.flatMap((player) => player.records);
  expect(records.reduce((sum, record) => sum + record.goals, 0)).toBe(goals);
  expect(records.reduce((sum, record) => sum + record.matches, 0)).toBeGreaterThanOrEqual(22 * 11);
  expect(final.scorers[0]?.goals).toBeGreaterThanOrEqual(Math.max(...records.map((record) => record.goals)));

  await Promise.all([coach.do("career.continue"), coach.do("career.continue")]);
  expect(await coach.ask("career.next")).toMatchObject({ season: final.season + 1, fixture: { matchday: 1 } });
  expect(await world.db.fixture.count()).toBe(2 * 132);
  expect(await coach.ask("squad.players")).toEqual(squad);
  expect((await coach.ask("career.league", { season: final.season })).table).toEqual(final.table);
  await expect(coach.ask("career.league", { season: final.season + 2 })).rejects.toMatchObject({ status: 404 });
});
