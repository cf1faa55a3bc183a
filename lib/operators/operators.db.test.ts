import { expect, test } from "vitest";
import { defineJob, nothing, schedule, transact, transfer } from "@/lib/platform";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { race } from "@/test/alliance";
import { openSidecar } from "@/test/sockets";
import { PASSWORD, useWorld } from "@/test/world";
import { sumUpFlows } from "./flows";
import { CENSUS } from "./rules/limits";

let isBroken = true;
const brittle = defineJob({
  name: "test.brittle",
  clock: "real",
  payload: nothing,
  subjects: () => ["test:brittle"],
  async run(context) {
    if (isBroken) throw new Error("The roller is stuck");
    await transfer(context, { from: "source:test", to: "store:test", amounts: { corn: 1 }, reason: "test" });
  },
});
const world = useWorld({ withoutCareers: true, settings: { LOG_LEVEL: "silent" }, extra: { jobs: [brittle] } });

async function operator() {
  const person = await world.account();
  await world.db.account.update({ where: { id: person.accountId }, data: { role: "operator" } });
  return person;
}

test("a role counts from the moment it is given or taken, and the last operator stays", { tags: "race" }, async () => {
  const [first, second] = [await operator(), await world.account()];
  const unknown = first.do("operator.appoint", { email: "nobody@example.org", role: "moderator" });
  await expect(unknown).rejects.toMatchObject({ status: 404, params: { field: "email" } });
  await first.do("operator.appoint", { email: second.email.toUpperCase(), role: "moderator" });
  await expect(second.ask("operator.staff")).rejects.toMatchObject({ status: 403 });
  const leaving = first.do("account.delete", { email: first.email, current: PASSWORD });
  await expect(leaving).rejects.toMatchObject({ code: "account.lastOperator" });

  await first.do("operator.appoint", { email: second.email, role: "operator" });
  const ban = (lockReason) => world.db.account.update({ where: { id: second.accountId }, data: { lockReason } });
  await ban("Banned before being appointed");
  const handingOver = first.do("operator.appoint", { email: first.email, role: null });
  await expect(handingOver).rejects.toMatchObject({ code: "account.lastOperator" });
  await ban(null);
  expect((await second.ask("operator.staff")).staff).toHaveLength(2);
  const stepDown = [first, second].map((one) => one.do("operator.appoint", { email: one.email, role: null }));
  expect(await race(stepDown)).toEqual(["account.lastOperator", "ok"]);
});

test("an operator's reset link is stored nowhere, and ends with their role", async () => {
  const first = await operator();
  const endings = [
    ({ email }) => first.do("operator.appoint", { email, role: "moderator" }),
    (leaver) => leaver.do("account.delete", { email: leaver.email, current: PASSWORD }),
  ];
  for (const end of endings) {
    const leaver = await operator();
    const { path } = await leaver.do("operator.resetLink", { email: first.email }, "the browser's key");
    const token = path.replace("/reset/", "");
    expect.soft(JSON.stringify(await world.db.receipt.findMany())).not.toContain(token);
    expect(await first.ask("account.link", { token })).toEqual({ purpose: "reset" });
    await end(leaver);
    expect(await first.ask("account.link", { token })).toEqual({ purpose: null });
  }
});

test("the pulse shows the queue's delay and a failed event, which a retry carries out once", async () => {
  const boss = await operator();
  await transact(world.runtime, [], (context) => schedule(context, brittle, context.now, {}));
  world.pass(7000);
  expect((await boss.ask("operator.pulse")).queue).toMatchObject({ delayMs: 7000, failed: 0 });
  for (let attempt = 0; attempt < 5; attempt++) await world.runJobs().then(() => world.pass(MINUTE));
  await world.runJobs();
  const { queue, failedJobs } = await boss.ask("operator.pulse");
  expect(queue).toMatchObject({ delayMs: 0, overdue: 0, failed: 1 });
  expect(failedJobs).toMatchObject([{ name: "test.brittle", error: "Error: The roller is stuck" }]);

  isBroken = false;
  const retry = () => boss.do("operator.retryJob", { jobId: failedJobs[0].id });
  await retry();
  await world.runJobs();
  await expect(retry()).rejects.toMatchObject({ code: "operator.noFailedJob" });
  expect(await world.db.ledgerEntry.count({ where: { reason: "test" } })).toBe(1);
});

test("the pulse counts those online and their tables", async () => {
  const [boss, club] = [await operator(), await world.club()];
  await (
    await openSidecar(world.runtime)
  )(club);
  await club.do("table.open", { private: true });
  await expect
    .poll(() => boss.ask("operator.pulse"))
    .toMatchObject({ accounts: 2, clubsOnline: 1, tables: 1, matches: 0 });
});

test("the economy counts what sources made and sinks destroyed on each day, and no trade", async () => {
  const boss = await operator();
  const move = (from, to, gold: number) =>
    transact(world.runtime, [], (context) => transfer(context, { from, to, amounts: { gold }, reason: "test" }));
  await move("source:old", "store:a", 1000);
  world.pass(13 * DAY);
  await move("source:shop", "store:a", 70);
  world.pass(DAY);
  await move("store:a", "store:b", 500);
  await move("store:b", "sink:works", 30);
  const [gold] = (await boss.ask("operator.economy")).resources;
  expect(gold).toMatchObject({ resource: "gold", made: 70, destroyed: 30, held: 1040 });
  expect(gold.days.slice(-2)).toMatchObject([
    { made: 70, destroyed: 0 },
    { made: 0, destroyed: 30 },
  ]);
  expect(gold.accounts.map(({ account }) => account)).toEqual(["source:shop", "sink:works"]);

  await sumUpFlows(world.db, world.now);
  expect(await world.db.dailyFlow.findMany()).toMatchObject([{ account: "source:shop", amount: 70 }]);
  expect((await boss.ask("operator.economy")).resources[0]).toEqual(gold);
  await sumUpFlows(world.db, world.now + 13 * DAY);
  expect(await world.db.dailyFlow.findMany()).toMatchObject([{ account: "sink:works", amount: 30 }]);
});

test("a large world's totals are counted on the hour and say when, and a small world's as they are asked for", async () => {
  const boss = await operator();
  await world.club();
  const model = await world.db.account.findFirstOrThrow();
  const crowd = Array.from({ length: CENSUS.fromAccounts }, (_, index) => `extra${index}`);
  await world.db.account.createMany({ data: crowd.map((id) => ({ ...model, id, email: id, role: null })) });
  const ask = () => Promise.all(["pulse", "economy", "worldLife"].map((name) => boss.ask(`operator.${name}`)));
  const onTheHour = async () => {
    world.pass(HOUR);
    await world.runJobs();
  };
  await onTheHour();
  const [countedAt, [, economy, life]] = [world.now, await ask()];
  world.pass(MINUTE);
  await world.club();
  expect(await ask()).toMatchObject([
    { countedAt, accounts: crowd.length + 2 },
    { countedAt, resources: economy.resources },
    { countedAt, people: 1 },
  ]);
  await world.db.census.deleteMany();
  await world.db.account.deleteMany({ where: { id: { in: crowd } } });
  const [, freshEconomy, freshLife] = await ask();
  expect(freshEconomy.resources[0].held).toBeGreaterThan(economy.resources[0].held);
  expect(freshLife).toEqual({ ...life, people: 2, countedAt: null });
});

test("three announcements can be up at once, each until its time or until it is taken down", async () => {
  const [boss, reader] = [await operator(), await world.account()];
  const announce = (hours: number) => boss.do("operator.announce", { text: `For ${hours}`, hours });
  const up = async () => (await reader.ask("announcement.list")).announcements;
  for (const hours of [1, 2, 3]) await announce(hours);
  await expect(announce(4)).rejects.toMatchObject({ code: "operator.manyAnnouncements" });
  world.pass(HOUR);
  await boss.do("operator.takeDown", { announcementId: (await up())[0].id });
  await announce(4);
  expect((await up()).map(({ text }) => text)).toEqual(["For 4", "For 2"]);
});
