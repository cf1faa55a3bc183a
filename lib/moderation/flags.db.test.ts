import { expect, onTestFinished, test } from "vitest";
import { serveApi } from "@/lib/platform/http/serve";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { openPublicPort } from "@/server/port/public-port";
import { bareClubs, bareMembers } from "@/test/alliance";
import { flag, flagsOf, give, moderators, rule, score, shareAHome, visit } from "@/test/fair-play";
import { handshake, sealed } from "@/test/market";
import { PASSWORD, useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const idsOf = (people) => people.map(({ accountId }) => accountId).sort();

test("accounts in one browser are one explained flag, which grows, merges and ranks higher inside an alliance", async () => {
  const [moderator] = await moderators(world);
  const [ana, bru, cesc, dani] = await bareClubs(world, 4);
  await flag(world, ana, bru);
  const [{ accountIds, score: points, reasons }] = await flagsOf(moderator);
  expect([accountIds.sort(), points]).toEqual([idsOf([ana, bru]), 85]);
  expect(reasons).toEqual([
    "The same browser, by its device cookie, on 2 visits. Nobody else uses it.",
    "The same address on 2 visits. Nobody else uses it.",
    "Created within a minute of each other.",
  ]);
  await expect(ana.ask("moderation.flags")).rejects.toMatchObject({ status: 403 });

  const comrades = await bareMembers(world, "karl");
  await flag(world, cesc, dani);
  await flag(world, ...comrades);
  expect((await flagsOf(moderator)).map(({ urgency }) => urgency)).toEqual([100, 85, 85]);

  for (let day = 0; day < 10; day++) {
    world.pass(6 * HOUR);
    await give(world, cesc, ana, 400);
  }
  await score(world);
  const merged = (await flagsOf(moderator)).map((found) => found.accountIds.sort());
  expect(merged).toEqual([idsOf(comrades), idsOf([ana, bru, cesc, dani])]);
});

test("thirty people behind one school address raise no flag, even on identical computers", async () => {
  const [moderator] = await moderators(world);
  const pupils = await bareClubs(world, 30);
  const arrive = async (some) => {
    for (const pupil of some) await visit(world, pupil, { device: pupil.accountId, print: "the school's computers" });
    await score(world);
  };
  // The first two can't be told from one person in two windows, until the rest of the class is there.
  await arrive(pupils.slice(0, 2));
  expect(await flagsOf(moderator)).toHaveLength(1);
  await arrive(pupils.slice(2));
  expect(await flagsOf(moderator)).toEqual([]);
  expect(await world.db.moderationCase.count()).toBe(0);
});

test("a queue longer than one run is scored to its end, and so is a partner who is taken out of turn", async () => {
  const [moderator] = await moderators(world);
  const [first, early, quiet, last, twin] = await bareClubs(world, 5);
  await visit(world, first, { device: "own", address: "192.0.2.1" });
  await visit(world, early, { device: "one", address: "192.0.2.1" });
  await visit(world, quiet, { device: "one", address: "192.0.2.2" });
  for (const who of [last, twin]) await visit(world, who, { device: "another" });
  const gone = Array.from({ length: 150 }, (_, index) => `gone${index}`);
  await world.db.rescore.deleteMany();
  await world.db.rescore.createMany({
    data: [first.accountId, ...gone, early.accountId, last.accountId].map((accountId) => ({ accountId })),
  });
  await score(world);
  const clusters = (await flagsOf(moderator)).map(({ accountIds }) => accountIds.sort());
  expect(clusters.sort()).toEqual([idsOf([early, quiet]), idsOf([last, twin])].sort());
  expect(await world.db.rescore.count()).toBe(0);
});

test("private windows on a common phone are traced by who had just left, and who signed up with them", async () => {
  const [moderator] = await moderators(world);
  const [main, ...others] = await bareClubs(world, 51);
  world.pass(DAY);
  const [extra, idle] = await bareClubs(world, 2);
  for (const [index, other] of others.entries())
    await visit(world, other, { print: "common", address: `10.${index}.0.1` });
  for (let turn = 0; turn < 6; turn++) {
    world.pass(3 * HOUR);
    await visit(world, main, { device: "own", print: "common", address: "192.0.2.1" });
    world.pass(2 * MINUTE);
    await visit(world, extra, { device: `window${turn}`, print: "common", address: `10.99.${turn}.1` });
    world.pass(20 * MINUTE);
    await visit(world, idle, { device: `another${turn}`, print: "common", address: `10.98.${turn}.1` });
  }
  await score(world);
  const [found, ...more] = await flagsOf(moderator);
  expect([found.pairs.map(({ accountIds }) => accountIds).sort(), more]).toEqual([
    [idsOf([main, extra]), idsOf([extra, idle])].sort(),
    [],
  ]);
  expect(found.pairs.flatMap(({ reasons }) => reasons)).toContain(
    "One signed in minutes after the other left, 6 times. Their usual hours would explain about 1.",
  );
});

test("a forged X-Forwarded-For is never the stored address, and a trusted proxy's always is", async () => {
  const [direct, forger, proxied, known] = await bareClubs(world, 4);
  async function through(trustedProxies: string[], who, claim?: string) {
    const port = await openPublicPort({ host: "127.0.0.1", port: 0, trustedProxies, publicUrl: undefined });
    onTestFinished(port.stop);
    port.serve({
      async request({ headers }, response) {
        const request = {
          method: "GET",
          url: "http://banda.test/api/me",
          headers: new Headers(headers as HeadersInit),
        };
        response.end((await serveApi(world.runtime, request)).body);
      },
      upgrade: (_request, socket) => socket.destroy(),
      sidecarPort: () => undefined,
      isHealthy: async () => true,
    });
    await fetch(`http://127.0.0.1:${port.port}`, {
      headers: { cookie: await who.cookie(), ...(claim && { "x-forwarded-for": claim }) },
    });
    return (await who.ask("fairPlay.visits")).visits[0].address;
  }
  await visit(world, known, { address: "2001:db8:1:2::99" });
  const [{ address: home }] = (await known.ask("fairPlay.visits")).visits;
  const peer = await through([], direct);
  expect(peer).not.toBe(home);
  expect(await through([], forger, "2001:db8:1:2::99")).toBe(peer);
  expect(await through(["127.0.0.1"], proxied, "198.51.100.1, 2001:db8:1:2:aaaa::1")).toBe(home);
});

test("signals are stored as hashes, a visit is one row, and all of it goes after 30 days with its flag", async () => {
  const [ana, bru] = await bareClubs(world, 2);
  await visit(world, ana, {});
  world.pass(5 * MINUTE);
  for (const who of [ana, bru]) await visit(world, who, { device: "cookie-value", print: "print-value" });
  await score(world);
  const { visits } = await ana.ask("fairPlay.visits");
  expect(visits.map(({ start, end }) => end - start)).toEqual([5 * MINUTE]);
  expect(Object.values(visits[0])).not.toContain(null);
  const stored = JSON.stringify([visits, await world.db.signal.findMany()]);
  expect(stored).not.toMatch(/203\.0\.113|-value/);
  expect(JSON.stringify(await world.db.moderationCase.findFirstOrThrow())).not.toContain(visits[0].device);

  world.pass(31 * DAY);
  await world.runJobs();
  await score(world);
  const { visit: visited, signal, moderationCase } = world.db;
  expect([await visited.count(), await signal.count(), await moderationCase.count()]).toEqual([0, 0, 0]);
});

test("a dismissed flag returns only on new evidence, and remembers the earlier case", async () => {
  const [moderator] = await moderators(world);
  const [ana, bru] = await bareClubs(world, 2);
  const caseId = await flag(world, ana, bru);
  await rule(moderator, caseId, "dismiss");
  world.pass(DAY);
  await expect(flag(world, ana, bru)).rejects.toMatchObject({ code: "P2025" });
  for (let day = 0; day < 3; day++) {
    world.pass(DAY);
    await give(world, bru, ana, 300);
  }
  await score(world);
  const [again] = await flagsOf(moderator);
  const { otherCases } = await moderator.ask("moderation.case", { caseId: again.caseId });
  expect(otherCases).toMatchObject([{ id: caseId, rulings: [{ outcome: "dismiss" }] }]);
});

test("lopsided trades and snatches are evidence, which outlives an account deleted before it was scored", async () => {
  const [moderator] = await moderators(world);
  const [main, extra] = [await world.club("Main"), await world.club("Extra")];
  await main.do("market.accept", await sealed(extra, { giveAmount: 50, askAmount: 45 }));
  await main.do("market.accept", await sealed(extra, { giveAmount: 60, askAmount: 20 }));
  await main.do("market.snatch", await handshake(extra, { giveAmount: 30, askAmount: 30, openToBadNames: true }));
  for (const who of [main, extra]) await visit(world, who, { device: "one" });
  await extra.do("account.delete", { email: extra.email, current: PASSWORD });
  world.pass(2 * DAY);
  await visit(world, main, { device: "one" });
  await flag(world, main, ...(await bareClubs(world, 1)));

  const [{ caseId }] = await flagsOf(moderator);
  const { people, visits, transfers } = await moderator.ask("moderation.case", { caseId });
  expect(people.find(({ name }) => name === "Extra")).toMatchObject({ isDeleted: true });
  expect(people.find(({ name }) => name === "Main")).toMatchObject({ pushed: 70 });
  expect(visits.filter(({ accountId }) => accountId === extra.accountId)).toHaveLength(1);
  expect(transfers.map(({ kind, amount }) => [kind, amount])).toEqual([
    ["trade", 40],
    ["snatch", 30],
  ]);
  await expect(rule(moderator, caseId, "ban", [extra])).rejects.toMatchObject({ code: "moderation.deleted" });
});

test("someone banned who deletes the account and signs up again in that browser is flagged, once", async () => {
  const [moderator] = await moderators(world);
  const [cheat, brother] = [await world.club("Cheat"), await world.club("Brother")];
  const banned = await flag(world, cheat, brother);
  await rule(moderator, banned, "ban", [cheat]);
  for (const who of [cheat, brother]) await who.do("account.delete", { email: who.email, current: PASSWORD });
  world.pass(DAY);
  const [again, stranger] = [await world.account(), await world.account()];
  const arrive = async (who, device = cheat.accountId) => {
    world.pass(HOUR);
    await visit(world, who, { device, address: "198.51.100.1" });
    await score(world);
    return flagsOf(moderator);
  };
  expect(await arrive(stranger, "another")).toEqual([]);
  await arrive(again);
  const flags = await arrive(again);
  expect(flags).toMatchObject([
    { accountIds: idsOf([cheat, again]), reasons: [expect.stringMatching(/deleted while banned/)] },
  ]);
  expect(await moderator.ask("moderation.case", { caseId: flags[0].caseId })).toMatchObject({
    people: [{ name: "Cheat", isDeleted: true }, { isDeleted: false }],
    otherCases: [{ id: banned, rulings: [{ outcome: "ban" }] }],
  });
  await rule(moderator, flags[0].caseId, "dismiss");
  expect(await arrive(again)).toEqual([]);

  expect(await world.db.shutOutDevice.count()).toBe(1);
  await world.db.job.deleteMany({ where: { name: { not: "game.tidy" } } });
  world.pass(29 * DAY);
  await world.runJobs();
  expect(await world.db.shutOutDevice.count()).toBe(0);
});

test("declaring a household withdraws a flag for identity, and benefit still raises one", async () => {
  const [moderator] = await moderators(world);
  const [ana, bru] = [await world.club(), await world.club()];
  await flag(world, ana, bru);
  await shareAHome(ana, bru);
  await score(world);
  expect(await flagsOf(moderator)).toEqual([]);
  for (let turn = 0; turn < 10; turn++) {
    world.pass(6 * HOUR);
    await give(world, bru, ana, 100);
  }
  await score(world);
  expect(await flagsOf(moderator)).toMatchObject([{ score: 60, reasons: [expect.stringContaining("gained 1,000")] }]);
});
