import { expect, test } from "vitest";
import { sameHousehold } from "@/lib/fair-play";
import { reader } from "@/lib/platform/context";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { allianceOf, bareClubs, foundAlliance, noticeKinds, roleOf } from "@/test/alliance";
import { flag, give, moderators, rule, undo } from "@/test/fair-play";
import { setStock, standing } from "@/test/ground";
import { callApi } from "@/test/http";
import { sealed, stockOf } from "@/test/market";
import { bigClub, giveSatellite } from "@/test/satellites";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const refusalOf = async (who, name: string, input = {}) =>
  (await callApi(world, who, `/api/commands/${name}`, input)).body.error?.message;

test("a mute and a trading bar refuse with the reason and the end, and lift by time or by undoing", async () => {
  const [moderator] = await moderators(world);
  const [ana, bru] = [await world.club(), await world.club()];
  await foundAlliance(ana);
  const [stock, caseId] = [await stockOf(ana), await flag(world, ana, bru)];
  await sealed(ana);
  const theirs = await sealed(bru);
  await expect(rule(moderator, caseId, "mute", [ana])).rejects.toMatchObject({
    status: 400,
    params: { field: "hours" },
  });
  await rule(moderator, caseId, "warn", [ana]);
  await rule(moderator, caseId, "mute", [ana], { hours: 2 });
  const bar = await rule(moderator, caseId, "tradeBar", [ana], { hours: 72 });

  const writings = {
    "alliance.say": { text: "Hi" },
    "alliance.sendCircular": { text: "Hi" },
    "alliance.edit": { description: "Hi" },
    "alliance.invite": { clubId: bru.clubId, note: "Hi" },
    "mail.send": { clubId: bru.clubId, text: "Hi" },
  };
  for (const [name, input] of Object.entries(writings)) {
    expect(await refusalOf(ana, name, input), name).toMatch(
      /muted you until Mar 30, 2030, 2:00.PM UTC. The reason: One club each/,
    );
  }
  const offer = { form: "sealed", gives: "corn", giveAmount: 9, asks: "coffee", askAmount: 9 };
  const dealings = {
    "market.offer": offer,
    "market.accept": theirs,
    "table.quickMatch": {},
    "table.open": { private: true },
  };
  for (const [name, input] of Object.entries(dealings)) {
    expect(await refusalOf(ana, name, input), name).toMatch(/trading until Apr 2, 2030.*One club each/);
  }
  expect((await stockOf(ana)).corn).toBe(stock.corn);
  expect(await refusalOf(bru, "mail.send", { clubId: ana.clubId, text: "Hi" })).toBeUndefined();

  world.pass(2 * HOUR);
  await ana.do("alliance.say", { text: "Hi" });
  await undo(moderator, bar);
  await ana.do("market.accept", theirs);
  expect(await noticeKinds(ana)).toEqual(["ruling", "ruling", "ruling", "rulingUndone"]);
  await expect(undo(moderator, bar)).rejects.toMatchObject({ code: "moderation.undone" });
});

test("a ban freezes the club and passes a Jarl's seat over the banned, and undoing it leaves a suspension standing", async () => {
  const [moderator] = await moderators(world);
  const [jarl, thane, karl] = await allianceOf(world, "thane", "karl");
  const caseId = await flag(world, jarl, thane);
  await rule(moderator, caseId, "ban", [thane]);
  await expect(jarl.do("alliance.handOver", { clubId: thane.clubId })).rejects.toMatchObject({
    code: "fairPlay.heirBanned",
  });
  await jarl.do("ground.collect");
  await rule(moderator, caseId, "suspend", [jarl], { hours: 24 });
  expect(await roleOf(jarl)).toBe("jarl");
  const ban = await rule(moderator, caseId, "ban", [jarl]);
  expect([await roleOf(jarl), await roleOf(thane), await roleOf(karl)]).toEqual(["karl", "thane", "jarl"]);
  expect(await refusalOf(jarl, "alliance.leave")).toBe(
    "This account is banned, with no end date. The reason: One club each",
  );

  const { takings } = await standing(jarl, "shop");
  world.pass(5 * HOUR);
  expect((await standing(jarl, "shop")).takings).toEqual(takings);
  await undo(moderator, ban);
  expect(await refusalOf(jarl, "alliance.leave")).toMatch(/suspended until Mar 31, 2030/);
  world.pass(19 * HOUR);
  expect((await standing(jarl, "shop")).takings).not.toEqual(takings);
  expect(await refusalOf(jarl, "alliance.leave")).toBeUndefined();
});

test("what was pushed is taken back once, as a debt where it was spent, and undoing returns all that was collected", async () => {
  const [moderator] = await moderators(world);
  const [main, extra] = [await world.club(), await world.club()];
  await give(world, extra, main, 5000);
  await give(world, extra, main, 400, "raid");
  await give(world, main, extra, 100);
  const caseId = await flag(world, main, extra);
  await setStock(world, main, { gold: 100, turkey: 50, coffee: 0, corn: 0 });
  await expect(rule(moderator, caseId, "takeBack", [extra])).rejects.toMatchObject({
    code: "moderation.nothingPushed",
  });
  await expect(rule(moderator, caseId, "takeBack", [main], { amount: 5301 })).rejects.toMatchObject({
    params: { most: 5300 },
  });

  const inTheTill = (await standing(main, "shop")).takings.gold;
  const rulingId = await rule(moderator, caseId, "takeBack", [main]);
  const debt = 5300 - 150 - inTheTill;
  const owed = async () => (await main.ask("moderation.standing")).rulings[0].owed;
  expect([await stockOf(main), await owed()]).toEqual([{ gold: 0, turkey: 0, coffee: 0, corn: 0 }, debt]);
  await expect(sealed(main)).rejects.toMatchObject({ code: "fairPlay.inDebt", params: { owed: debt } });
  await expect(rule(moderator, caseId, "takeBack", [main])).rejects.toMatchObject({ code: "moderation.nothingPushed" });

  await setStock(world, main, { gold: 6000 });
  world.pass(HOUR);
  await world.runJobs();
  expect([(await stockOf(main)).gold, await owed()]).toEqual([6000 - debt, 0]);
  await undo(moderator, rulingId);
  expect(await stockOf(main)).toMatchObject({ gold: 6100 + inTheTill, turkey: 50 });
});

test("what was pushed can't be hidden from a take-back in an offer or at a satellite", async () => {
  const [[moderator], main, extra] = [await moderators(world), await bigClub(world), await world.club()];
  await giveSatellite(world, main);
  await sealed(main);
  await give(world, extra, main, 90_000);
  await rule(moderator, await flag(world, main, extra), "takeBack", [main]);
  const grounds = await world.db.ground.findMany({ where: { clubId: main.clubId } });
  const left = { OR: grounds.map(({ id }) => ({ account: { contains: id } })), amount: { gt: 0 } };
  expect([grounds.length, await world.db.ledgerBalance.findMany({ where: left })]).toEqual([2, []]);
});

test("marking a household binds its members until it is undone, which puts the case back in the queue", async () => {
  const [moderator] = await moderators(world);
  const people = await bareClubs(world, 5);
  const [ana, bru] = people;
  const caseId = await flag(world, ...people);
  await expect(rule(moderator, caseId, "household", people)).rejects.toMatchObject({ code: "fairPlay.householdFull" });
  await expect(rule(moderator, caseId, "ban", [moderator])).rejects.toMatchObject({ code: "moderation.notInCase" });
  await rule(moderator, caseId, "household", [ana, bru]);
  const together = () => sameHousehold(reader(world.runtime), ana.clubId, bru.clubId);
  expect([await together(), (await moderator.ask("moderation.queue")).cases]).toEqual([true, []]);
  await expect(ana.do("household.setLeaving", { leaving: true })).rejects.toMatchObject({
    code: "fairPlay.markedHousehold",
  });
  for (const { id } of (await moderator.ask("moderation.case", { caseId })).rulings) await undo(moderator, id);
  expect([await together(), (await moderator.ask("moderation.queue")).cases]).toMatchObject([false, [{ id: caseId }]]);
});

test("the database lets nobody change the log, and a case outlives its year only while it binds", async () => {
  const [moderator] = await moderators(world);
  const [ana, bru, cesc, dani] = await bareClubs(world, 4);
  const banned = await flag(world, ana, bru);
  await rule(moderator, banned, "ban", [ana]);
  await rule(moderator, await flag(world, cesc, dani), "warn", [cesc]);
  for (const sql of [
    `UPDATE "ModerationLog" SET reason = ''`,
    `DELETE FROM "ModerationLog"`,
    `TRUNCATE "ModerationLog"`,
  ]) {
    await expect(world.db.$executeRawUnsafe(sql)).rejects.toThrow("cannot be changed");
  }
  const { id, ...entry } = await world.db.moderationLog.findFirstOrThrow();
  await world.db.moderationLog.create({ data: { ...entry, id: id + 100, at: new Date(0) } });
  await world.db.job.deleteMany({ where: { name: { not: "game.tidy" } } });
  world.pass(366 * DAY);
  await world.runJobs();
  expect((await world.db.moderationCase.findMany()).map((found) => found.id)).toEqual([banned]);
  expect((await moderator.ask("moderation.log")).entries.map(({ outcome }) => outcome)).toEqual(["warn", "ban"]);
});

test("a satellite's reported name is changed, and its muted owner can't change it back", async () => {
  const [moderator, reporter] = await moderators(world, 2);
  const owner = await bigClub(world);
  await giveSatellite(world, owner);
  const satellite = () => world.db.site.findFirstOrThrow({ where: { kind: "satellite" } });
  const { id } = await satellite();
  await reporter.do("moderation.report", { about: "satellite", id, reason: "abuse" });
  const [{ id: caseId }] = (await moderator.ask("moderation.queue")).cases;
  await rule(moderator, caseId, "rename", [owner], { field: "satelliteName", text: "El Prat" });
  await rule(moderator, caseId, "mute", [owner], { hours: 1 });
  expect(await refusalOf(owner, "satellite.rename", { groundId: id, name: "La Riera" })).toMatch(/muted you/);
  expect((await satellite()).name).toBe("El Prat");
});

test("a footballer's edited surname is reported, changed and put back, and a muted coach can't edit it", async () => {
  const [moderator] = await moderators(world);
  const owner = await world.club();
  const report = () => moderator.do("moderation.report", { about: "players", id: owner.clubId, reason: "abuse" });
  await expect(report()).rejects.toMatchObject({ code: "moderation.noEditedNames" });
  const [one, other, unedited] = await world.db.player.findMany({
    where: { clubId: owner.clubId },
    orderBy: { id: "asc" },
  });
  const named = ({ id }, lastName: string) => ({ playerId: id, firstName: "Pau", lastName });
  await owner.do("squad.renamePlayer", named(one, "Cruyff"));
  await owner.do("squad.renamePlayer", named(other, "Rude"));
  await report();
  const [{ id: caseId, excerpt }] = (await moderator.ask("moderation.queue")).cases;
  expect(excerpt).toBe("Cruyff · Rude");

  const rename = ({ id }) =>
    rule(moderator, caseId, "rename", [owner], { field: "playerName", playerId: id, text: "Polite" });
  const surnames = async () =>
    (await world.db.player.findMany({ where: { id: { in: [one.id, other.id] } }, orderBy: { id: "asc" } })).map(
      ({ lastName }) => lastName,
    );
  await expect(rename(unedited)).rejects.toMatchObject({ code: "moderation.nothingToRename" });
  const rulingId = await rename(other);
  await rule(moderator, caseId, "mute", [owner], { hours: 1 });
  expect(await refusalOf(owner, "squad.renamePlayer", named(other, "Rude"))).toMatch(/muted you/);
  expect(await surnames()).toEqual(["Cruyff", "Polite"]);
  await undo(moderator, rulingId);
  expect(await surnames()).toEqual(["Cruyff", "Rude"]);
});
