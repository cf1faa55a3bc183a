import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { agree, enlist, foundAlliance, noticeKinds } from "@/test/alliance";
import { setLevels } from "@/test/ground";
import { moveHome } from "@/test/map";
import { refused } from "@/test/refused";
import { giveSupporters, lastStory, marchOn, passUntil, some } from "@/test/supporters";
import { PASSWORD, useWorld } from "@/test/world";
import { setLocals } from "../../supporters/garrisons";
import { transact } from "@/lib/platform";
import { troopsOf } from "../../rules/supporters/troops";

const world = useWorld({ withoutCareers: true });

async function clubAt(x, name) {
  const club = await world.club(name);
  await moveHome(world, club, { x, y: 0 });
  await setLevels(world, club, { allotment: 10, warehouse: 10 });
  return club;
}

async function jarlAt(x, name) {
  const club = await clubAt(x, name);
  return { ...club, allianceId: await foundAlliance(club) };
}

/** The hourly work of 75 days is no part of these tests. */
async function skipTo(instant) {
  await world.db.job.deleteMany({ where: { NOT: { name: { startsWith: "arena." } } } });
  await passUntil(world, instant);
}

const thinLocals = () =>
  transact(world.runtime, [], (context) => setLocals(context, "arena", troopsOf({ stewards: 1 })));
const arena = (club) => club.ask("arena.state");
const holderId = async (club) => (await arena(club)).standings.find(({ winsAt }) => winsAt)?.alliance.id;
const guests = async () =>
  (await world.db.garrison.findMany({ where: { siteId: "arena" } })).map(({ clubId }) => clubId).sort();
const send = (club, mission, troops = { regulars: 10 }) => marchOn(world, club, "arena", troops, mission);

test("the arena opens on day 75, and seven days in all win the era, which starts the next and wipes nothing", async () => {
  const start = world.now;
  const [reds, blues, loner] = [await jarlAt(7, "Reds"), await jarlAt(-7, "Blues"), await clubAt(14, "Loner")];
  await skipTo(start + 75 * DAY - HOUR);
  await refused(send(reds, "attack"), "world.arenaClosed", { days: 0, hours: 1 });
  await skipTo(start + 75 * DAY);
  expect(await noticeKinds(loner)).toContain("arenaOpened");
  expect(some((await arena(loner)).garrison)).toEqual({ stewards: 300, oldGuard: 200, minibusMob: 100 });
  await refused(send(loner, "attack"), "world.arenaForAlliances");
  await refused(send(reds, "reinforce"), "world.arenaNotOurs");

  await send(reds, "attack", { scooterCrew: 60 });
  expect(await holderId(reds)).toBeUndefined();
  expect((await arena(reds)).garrison.stewards).toBeLessThan(300);
  await thinLocals();
  const { arrivesAt: firstTaken } = await send(reds, "attack", { scooterCrew: 10 });
  expect((await arena(reds)).standings).toMatchObject([{ held: 0, winsAt: firstTaken + 7 * DAY }]);
  expect([(await arena(reds)).garrison.scooterCrew, (await arena(blues)).garrison]).toEqual([10, null]);
  await refused(send(reds, "attack"), "world.arenaOfFriends");

  await skipTo(firstTaken + 2 * DAY - HOUR / 2);
  await blues.do("alliance.declareWar", { allianceId: reds.allianceId });
  await world.db.shield.create({ data: { clubId: blues.clubId, raisedAt: 0, endsAt: 100 * DAY } });
  await giveSupporters(world, blues, { scooterCrew: 10 });
  const assault = await blues.do("march.send", { toSiteId: "arena", mission: "attack", troops: { scooterCrew: 10 } });
  expect((await reds.ask("alliance.attacks")).places).toMatchObject([
    { site: { kind: "arena" }, waves: [{ arrivesAt: assault.arrivesAt, from: [{ name: "Blues" }] }] },
  ]);
  expect((await blues.ask("alliance.attacks")).places).toEqual([]);
  expect(await noticeKinds(reds)).toContain("memberAttacked");
  expect((await blues.ask("duel.current")).shieldUntil).toBeNull();
  await passUntil(world, assault.arrivesAt);
  expect((await lastStory(blues)).working.attack).toBeCloseTo(1650);
  expect(await guests()).toEqual([blues.clubId]);
  expect(await noticeKinds(reds)).toContain("arenaLost");
  await skipTo(firstTaken + 8 * DAY - HOUR / 2);
  const { arrivesAt: retaken } = await send(reds, "attack", { scooterCrew: 10 });
  expect((await arena(loner)).standings).toMatchObject([
    { alliance: { id: blues.allianceId }, held: 6 * DAY, winsAt: null },
    { alliance: { id: reds.allianceId }, held: 2 * DAY, winsAt: retaken + 5 * DAY },
  ]);

  await skipTo(retaken + 5 * DAY - 1);
  expect((await arena(loner)).hallOfFame).toEqual([]);
  const before = await loner.ask("map.near", { x: 0, y: 0 });
  world.pass(3 * HOUR);
  await world.runJobs();
  expect(await arena(loner)).toMatchObject({
    era: { number: 2, isOpen: false, opensAt: retaken + 80 * DAY },
    standings: [],
    hallOfFame: [{ number: 1, wonAt: retaken + 5 * DAY, alliance: { id: reds.allianceId }, champions: ["Reds"] }],
  });
  expect([await guests(), await loner.ask("map.near", { x: 0, y: 0 })]).toEqual([[], before]);
  expect(await noticeKinds(loner)).toContain("eraWon");
  await refused(send(blues, "attack"), "world.arenaClosed");

  await reds.do("alliance.dissolve");
  await skipTo(retaken + 80 * DAY);
  expect(await arena(loner)).toMatchObject({
    era: { isOpen: true },
    garrison: { stewards: 300 },
    hallOfFame: [{ alliance: null, name: expect.stringContaining("Alliance"), champions: ["Reds"] }],
  });
});

test("an alliance holds the arena only while its own supporters stand there, and only its allies' stay with them", async () => {
  const start = world.now;
  const [jarl, ally, member] = [await jarlAt(7), await jarlAt(-7), await clubAt(10)];
  await skipTo(start + 75 * DAY);
  await enlist(jarl, member);
  await agree(jarl, ally, "ally");
  await thinLocals();
  await send(member, "attack");
  await refused(send(ally, "attack"), "world.arenaOfFriends");
  for (const club of [jarl, ally]) await send(club, "reinforce");
  expect(await guests()).toHaveLength(3);

  await member.do("alliance.leave");
  await world.runJobs();
  expect([await guests(), await holderId(jarl)]).toEqual([[jarl.clubId, ally.clubId].sort(), jarl.allianceId]);
  await jarl.do("supporters.sendHome", { siteId: "arena", homeId: jarl.clubId });
  await world.runJobs();
  expect([await guests(), await holderId(jarl)]).toEqual([[], undefined]);

  await send(ally, "attack");
  expect(await holderId(jarl)).toBe(ally.allianceId);
  await ally.do("account.delete", { email: ally.email, current: PASSWORD });
  await skipTo(world.now + 8 * DAY);
  expect([await holderId(jarl), (await arena(jarl)).era.number]).toEqual([undefined, 1]);
});
