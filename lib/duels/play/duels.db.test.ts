import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { setUpkeep } from "@/lib/ground";
import { minus, NO_STOCK, plus, stockFrom, sumOf, totalOf } from "@/lib/ground/rules/stock";
import { balanceOf, defineHandler, transact } from "@/lib/platform";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { loadSquadState } from "@/lib/squad";
import { giantAndMinnow, kickOff, leftAlone, setQuality } from "@/test/duels";
import { setLevels, setStock } from "@/test/ground";
import { PASSWORD, useWorld, type Person } from "@/test/world";
import { termsBetween } from "../truce/guard";
import { duelSettled, forgetOldDuels, takeLoot } from "..";

const settled = [];
const listener = defineHandler(duelSettled, async ({ now }, event) => void settled.push({ ...event, now }));
const world = useWorld({ withoutCareers: true, extra: { handlers: [listener] } });

const CHALK = { conditions: [{ type: "score", state: "losing" }], action: { type: "chalk", order: "allOutAttack" } };

const storeOf = ({ clubId }: Person) => balanceOf(world.db, `store:${clubId}`);
const takingsOf = async (club: Person) =>
  sumOf((await club.ask("ground.mine")).buildings.map(({ takings }) => takings));
const barOn = async (attacker: Person, target: Person, departedAt?) =>
  transact(
    world.runtime,
    [],
    async (context) =>
      (await termsBetween(context, { clubId: attacker.clubId, targetId: target.clubId, departedAt })).bar?.rule,
  );

test("a challenge won takes the stars' share of the takings, raises a shield, and leaves the squads only experience", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  await minnow.do("match.saveGhostBoard", { rules: [CHALK] });
  world.pass(5 * HOUR);
  const [takings, rich, poor] = [await takingsOf(minnow), await storeOf(giant), await storeOf(minnow)];
  const before = await loadSquadState(world.db, minnow.clubId);

  const { duelId } = await giant.do("ladder.challenge", { clubId: minnow.clubId });
  expect((await minnow.ask("duel.current")).duels).toMatchObject([{ id: duelId, alertLeft: 10_000, pool: takings }]);
  await expect(minnow.do("ground.collect")).rejects.toMatchObject({ code: "ground.nothingToCollect" });
  const { result, report, programme } = await leftAlone(world, minnow, duelId);

  const { home, away } = result.score;
  const isRout = home === 0 || away - home >= 3;
  const loot = stockFrom((name) => Math.floor(takings[name] * (isRout ? 1 : 0.75)));
  const hours = Math.min(8, 3 + away - home);
  expect(result).toMatchObject({
    stars: isRout ? 3 : 2,
    loot,
    gate: 100,
    shieldHours: hours,
    trophies: { home: 0, away: isRout ? 20 : 10 },
  });
  expect(await storeOf(giant)).toEqual(plus(rich, loot));
  expect(await storeOf(minnow)).toEqual({ ...poor, gold: poor.gold + 100 });
  expect(await balanceOf(world.db, `escrow:duel/${duelId}`)).toEqual(NO_STOCK);
  expect((await minnow.ask("inbox.list")).notices[0]).toMatchObject({
    kind: "duelDefended",
    params: { loot: totalOf(loot), hours },
  });

  const after = await loadSquadState(world.db, minnow.clubId);
  const condition = ({ players, ...rest }) => [
    rest,
    players.map(({ attributes, life: { fatigue, injury, yellows, bannedFor, happiness } }) => [
      attributes,
      fatigue,
      injury,
      yellows,
      bannedFor,
      happiness,
    ]),
  ];
  expect(condition(after)).toEqual(condition(before));
  expect(
    await world.db.player.count({ where: { clubId: minnow.clubId, experience: { gt: 0 } } }),
  ).toBeGreaterThanOrEqual(11);

  // Each sees which of his own rules fired, and nothing of the other's.
  expect(programme.ghostBoard).toEqual([CHALK]);
  expect(report.events.filter(({ type }) => type === "ghostRule")).toMatchObject([
    { side: "home", rule: 0, outcome: "fired" },
  ]);
  expect(JSON.stringify(await giant.ask("duel.state", { duelId }))).not.toMatch(/ghostRule|conditions/);

  expect((await minnow.ask("duel.current")).shieldUntil).toBe(world.now + hours * HOUR);
  await expect(giant.do("ladder.challenge", { clubId: minnow.clubId })).rejects.toMatchObject({ code: "truce.shield" });
  expect(await barOn(giant, minnow, 5 * HOUR)).toBeUndefined();
  world.pass(hours * HOUR - 1);
  expect(await barOn(giant, minnow)).toBe("shield");
  world.pass(1);
  expect(await barOn(giant, minnow)).toBeUndefined();
});

test("a shield needs real loot to have been lost and ends when its club attacks, and two clubs play twice a day", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  await minnow.do("ground.collect");
  const empty = await leftAlone(world, minnow, await kickOff(world, giant, minnow));
  expect(empty.result).toMatchObject({ loot: NO_STOCK, shieldHours: 0 });
  expect(await barOn(giant, minnow)).toBeUndefined();

  const third = await world.club();
  await setQuality(world, third, 20);
  world.pass(HOUR);
  const token = await leftAlone(world, minnow, await kickOff(world, third, minnow));
  expect(totalOf(token.result.loot)).toBeGreaterThan(0);
  expect([token.realLoot, token.result.shieldHours]).toEqual([400, 0]);
  expect((await third.ask("duel.state", { duelId: token.id })).realLoot, "it tells what the hosts make").toBe(0);

  world.pass(3 * HOUR);
  await leftAlone(world, minnow, await kickOff(world, third, minnow));
  expect(await barOn(giant, minnow)).toBe("shield");
  const takings = await takingsOf(giant);
  const { duelId } = await minnow.do("ladder.challenge", { clubId: giant.clubId });
  expect(await barOn(giant, minnow)).toBeUndefined();

  // A failed attack takes a quarter at most, and the rest is back in the tills.
  const { result } = await leftAlone(world, giant, duelId);
  expect(result).toMatchObject({
    stars: result.score.away > 0 ? 1 : 0,
    shieldHours: 0,
    trophies: { home: 5, away: 0 },
  });
  expect(totalOf(await takingsOf(giant))).toBeGreaterThanOrEqual(totalOf(minus(takings, result.loot)));
  await expect(giant.do("ladder.challenge", { clubId: minnow.clubId })).rejects.toMatchObject({
    code: "ladder.playedEnough",
  });
  world.pass(20 * HOUR);
  await giant.do("ladder.challenge", { clubId: minnow.clubId });
});

test("winning the stands brings the crowd and a third of the unprotected stores, halved by each looting for a day", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  await minnow.do("ground.collect");
  const full = { gold: 1700, turkey: 500, coffee: 100, corn: 1100 };
  const loot = (stars: 0 | 3) =>
    transact(world.runtime, [clubSubject(minnow.clubId)], (context) =>
      takeLoot(context, { groundId: minnow.clubId, stars, wonStands: true, carry: 1e6, to: `store:${giant.clubId}` }),
    );
  await setStock(world, minnow, full);
  expect((await loot(0)).pool).toEqual({ gold: 400, turkey: 0, coffee: 0, corn: 200 });

  // A match that is still being played halves nothing, and is halved itself by whoever loots first.
  const duelId = await kickOff(world, giant, minnow, { wonStands: true, carry: 150 });
  expect(await storeOf(minnow)).toEqual({ ...full, gold: 1300, corn: 900 });
  await setStock(world, minnow, full);
  expect(await loot(3)).toMatchObject({ halvings: 0, loot: { gold: 400, corn: 200 } });
  // Under two hours of production, 400, is a token. It counts for its part, and tokens add up.
  await setStock(world, minnow, full);
  expect(await loot(3)).toMatchObject({ halvings: 1, loot: { gold: 200, corn: 100 } });
  await setStock(world, minnow, full);
  expect((await loot(0)).halvings).toBe(1);

  const { crowd, result, pool } = await leftAlone(world, minnow, duelId);
  expect([crowd, result.loot]).toEqual(["away", { gold: 100, turkey: 0, coffee: 0, corn: 50 }]);
  expect([pool.gold, result.shieldHours, (await loot(0)).halvings]).toEqual([200, 0, 2]);
  expect(await storeOf(minnow)).toEqual({ ...full, gold: 1700 + 300 + 100, corn: 1100 + 150 });
  world.pass(DAY);
  expect((await loot(0)).halvings).toBe(0);

  // Escrow is no hiding place, but an offer stands for as long as the store can pay.
  await setStock(world, minnow, full);
  const seal = (gives: "gold" | "corn", giveAmount: number) =>
    minnow.do("market.offer", { form: "sealed", gives, giveAmount, asks: "coffee", askAmount: 900 });
  await seal("gold", 1500);
  await seal("corn", 500);
  expect(minus((await loot(0)).pool, await takingsOf(minnow))).toEqual({ gold: 400, turkey: 0, coffee: 0, corn: 200 });
  expect(await world.db.marketOffer.findMany({ where: { status: "open" } })).toMatchObject([{ gives: "corn" }]);
  expect((await minnow.ask("inbox.list")).notices[0]).toMatchObject({ kind: "sealBroken", params: { gives: "gold" } });
});

test(
  "after an outage a duel is settled once, as of the end of its alert, before the defender's next command",
  { tags: "race" },
  async () => {
    const [giant, minnow] = await giantAndMinnow(world);
    world.pass(HOUR);
    const [duelId, whistle] = [await kickOff(world, giant, minnow), world.now + 10_000];
    world.pass(3 * HOUR);
    await world.restart();
    await Promise.all([minnow.do("ground.collect"), world.runJobs(), giant.do("ground.collect")]);

    const { result } = await minnow.ask("duel.state", { duelId });
    expect(settled.filter((event) => event.duelId === duelId)).toMatchObject([{ now: whistle, loot: result.loot }]);
    expect((await minnow.ask("duel.current")).shieldUntil).toBe(whistle + result.shieldHours * HOUR);
    await expect(minnow.do("duel.join", { duelId, as: "coach" })).rejects.toMatchObject({ code: "duel.over" });
  },
);

test("loot that reaches a starving ground isn't eaten for the time before it came, and its escrow leaves no rows", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  world.pass(6 * HOUR);
  await setStock(world, giant, { turkey: 0, coffee: 0, corn: 0 });
  await transact(world.runtime, [], (context) => setUpkeep(context, giant.clubId, 10_000));
  world.pass(HOUR / 2);
  await world.db.job.deleteMany();
  const { result } = await leftAlone(world, giant, await kickOff(world, giant, minnow));
  const { good, stock } = await giant.ask("ground.mine");
  expect(result.loot[good]).toBeGreaterThan(0);
  expect(stock[good]).toBe(result.loot[good]);

  await forgetOldDuels(world.db, world.now);
  expect(await world.db.ledgerBalance.count({ where: { account: { startsWith: "escrow:duel/" } } })).toBe(0);
});

test("a friendly gives nothing, is nobody else's business, and keeps its replays 14 days and its report 30", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  world.pass(HOUR);
  const [takings, entries] = [await takingsOf(minnow), await world.db.ledgerEntry.count()];
  await expect(giant.do("duel.friendly", { clubId: giant.clubId })).rejects.toMatchObject({ code: "duel.self" });
  const { duelId } = await giant.do("duel.friendly", { clubId: minnow.clubId });
  expect(await takingsOf(minnow)).toEqual(takings);
  await expect(giant.do("duel.friendly", { clubId: minnow.clubId })).rejects.toMatchObject({
    code: "duel.oneFriendlyAtATime",
  });
  const { result } = await leftAlone(world, giant, duelId);
  expect(result).toMatchObject({ loot: NO_STOCK, shieldHours: 0, trophies: { home: 0, away: 0 } });
  expect(await world.db.ledgerEntry.count()).toBe(entries);
  expect(await world.db.player.count({ where: { experience: { gt: 0 } } })).toBe(0);
  expect((await minnow.ask("duel.list")).duels).toMatchObject([{ id: duelId, kind: "friendly", side: "home" }]);

  const stranger = await world.club();
  await expect(stranger.ask("duel.state", { duelId })).rejects.toMatchObject({ status: 404 });
  await expect(stranger.ask("duel.replay", { duelId, goal: 1 })).rejects.toMatchObject({ status: 404 });
  await expect(stranger.do("duel.attend", { duelId })).rejects.toMatchObject({ status: 404 });
  await minnow.do("mail.block", { clubId: stranger.clubId });
  await expect(stranger.do("duel.friendly", { clubId: minnow.clubId })).rejects.toMatchObject({ code: "duel.blocked" });

  world.pass(14 * DAY - 10_000);
  await forgetOldDuels(world.db, world.now);
  expect((await minnow.ask("duel.replay", { duelId, goal: 1 })).frames.length).toBeGreaterThan(8);
  const [whole, goal] = [
    await minnow.ask("duel.highlights", { duelId }),
    await minnow.ask("duel.replay", { duelId, goal: 1 }),
  ];
  expect(whole.moments.flat()).toEqual(expect.arrayContaining(goal.frames.slice(1)));
  await expect(stranger.ask("duel.highlights", { duelId })).rejects.toMatchObject({ status: 404 });
  // A match that no longer comes out the same, as after a change to the engine, still has its goals.
  await world.db.duelMatch.updateMany({ data: { seed: "another" } });
  const goalsOnly = await minnow.ask("duel.highlights", { duelId });
  expect([whole.isWhole, goalsOnly.isWhole, goalsOnly.moments[0]]).toEqual([true, false, goal.frames]);
  world.pass(1);
  await expect(minnow.ask("duel.highlights", { duelId })).rejects.toMatchObject({ code: "duel.replayGone" });
  await expect(minnow.ask("duel.replay", { duelId, goal: 1 })).rejects.toMatchObject({ code: "duel.noReplay" });
  await forgetOldDuels(world.db, world.now);
  expect([await world.db.duelReplay.count(), await world.db.duel.count()]).toEqual([0, 1]);
  world.pass(16 * DAY);
  await forgetOldDuels(world.db, world.now);
  expect(await world.db.duelMatch.count()).toBe(0);
});

test("a league table takes a club's first three away days of a day each way, and the cabinet every trophy", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  const play = async (awayDay?) => (await leftAlone(world, giant, await kickOff(world, giant, minnow, awayDay))).result;
  const token = { wonStands: false, carry: 0 };
  const results = [await play(token), await play(token), await play(token), await play(token), await play()];
  expect(results.map(({ ranked }) => ranked.away && ranked.home)).toEqual([true, true, true, false, true]);
  const { table, trophies } = await giant.ask("ladder.league");
  expect(table).toMatchObject([
    { won: 4, trophies: trophies - results[3].trophies.away },
    { lost: 4, trophies: 0 },
  ]);
  expect(trophies).toBeGreaterThan(table[0].trophies);
  world.pass(DAY);
  expect((await play(token)).ranked).toEqual({ home: true, away: true });
});

test("a household wins nothing from itself, and a defeat with a scrambled eleven is noted as thrown", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  const since = new Date(world.now);
  await world.db.householdMember.createMany({
    data: [giant, minnow].map(({ accountId }) => ({ accountId, householdId: "flat", since })),
  });
  const { result } = await leftAlone(world, minnow, await kickOff(world, giant, minnow));
  expect(result).toMatchObject({ loot: NO_STOCK, gate: 0, shieldHours: 0, trophies: { home: 0, away: 0 } });

  const thrower = await world.club();
  await leftAlone(world, giant, await kickOff(world, giant, thrower));
  expect(await world.db.benefit.count()).toBe(0);
  const { lineup } = await loadSquadState(world.db, thrower.clubId);
  await thrower.do("squad.saveTactics", { ...lineup, eleven: lineup.eleven.toReversed() });
  await leftAlone(world, giant, await kickOff(world, giant, thrower));
  expect(await world.db.benefit.findMany()).toMatchObject([
    { kind: "thrownDuel", fromClubId: thrower.clubId, toClubId: giant.clubId },
  ]);
});

test("a duel is played out and its pool released when either club is deleted meanwhile", async () => {
  const [giant, minnow] = await giantAndMinnow(world);
  const rival = await world.club();
  const takings = await takingsOf(rival);
  const duels = [await kickOff(world, giant, minnow), await kickOff(world, minnow, rival)];
  await minnow.do("duel.join", { duelId: duels[0], as: "coach" });
  await minnow.do("account.delete", { email: minnow.email, current: PASSWORD });
  world.pass(60_000);
  await world.runJobs();
  world.pass(60_000);
  await world.runJobs();

  const won = await giant.ask("duel.state", { duelId: duels[0] });
  expect([won.teams.home.id, won.result.loot.gold > 0]).toEqual([minnow.clubId, true]);
  expect((await rival.ask("duel.state", { duelId: duels[1] })).result.loot).toEqual(NO_STOCK);
  expect((await takingsOf(rival)).gold).toBeGreaterThanOrEqual(takings.gold);
  for (const id of duels) expect(await balanceOf(world.db, `escrow:duel/${id}`)).toEqual(NO_STOCK);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

test("challenges win a club only so much in a day, counting those still being played, and away days aren't held to it", async () => {
  const [hut, city] = await giantAndMinnow(world);
  await setLevels(world, city, { shop: 10, cafe: 10, allotment: 10 });
  world.pass(12 * HOUR);
  const purse = async () => (await hut.ask("ladder.matchup", { clubId: city.clubId })).purse;
  expect(await purse()).toBe(2500);

  const duelId = await kickOff(world, hut, city);
  expect(await purse()).toBe(0);
  const { result, carry } = await leftAlone(world, city, duelId);
  expect([totalOf(result.loot), carry, await purse()]).toEqual([2500, null, 0]);

  const spent = (await leftAlone(world, hut, await kickOff(world, hut, city))).result;
  expect(spent.loot).toEqual(NO_STOCK);
  expect(spent.trophies.away).toBeGreaterThan(0);
  const awayDay = await leftAlone(world, hut, await kickOff(world, hut, city, { wonStands: false, carry: 3000 }));
  expect(totalOf(awayDay.result.loot)).toBe(3000);

  world.pass(DAY);
  expect(await purse()).toBe(2500);
  await setLevels(world, hut, { shop: 10 });
  const { buildings } = await hut.ask("ground.mine");
  expect(await purse()).toBe(2 * totalOf(sumOf(buildings.map(({ hourly }) => hourly))));
});
