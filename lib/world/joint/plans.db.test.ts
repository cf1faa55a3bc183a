import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { noticeKinds, race } from "@/test/alliance";
import { neighbourhood } from "@/test/neighbourhood";
import { atHome, giveSupporters, passUntil } from "@/test/supporters";
import { PASSWORD, useWorld, type Person } from "@/test/world";
import { storySchema } from "../rules/marches/report";

const world = useWorld({ withoutCareers: true });
const TEN = { regulars: 10 };

/** A plan for everyone against the target, four hours from now. Each has twenty Regulars. */
async function planned() {
  const clubs = await neighbourhood(world);
  const { jarl, near, far, target } = clubs;
  const arrivesAt = world.now + 4 * HOUR;
  const participantIds = [jarl, near, far].map(({ clubId }) => clubId);
  const draft = { siteId: target.clubId, arrivesAt, participantIds, teamClubId: near.clubId };
  for (const club of [jarl, near, far]) await giveSupporters(world, club, { regulars: 20 });
  const { planId } = await jarl.do("plan.draw", draft);
  const confirm = (club: Person, troops: object = TEN) => club.do("plan.confirm", { planId, troops });
  return { ...clubs, planId, arrivesAt, draft, confirm };
}

const planOf = async (club: Person) => (await club.ask("alliance.plans")).plans[0];
const statesFor = async (club: Person) =>
  Object.fromEntries((await planOf(club)).parts.map((part) => [part.club.name, part.state]));
const lastNotice = async (club: Person) => (await club.ask("inbox.list")).notices[0];
const legs = async () => (await world.db.march.findMany({ orderBy: { x: "asc" } })).map(({ leg }) => leg).sort();
const refusalOf = (request: Promise<unknown>) =>
  request.then(
    () => "allowed",
    ({ status, code }) => `${status} ${code}`,
  );

test.each(["on time", "after an outage"])(
  "three clubs at different distances arrive in the same second and contest as one crowd, %s",
  async (when) => {
    const { jarl, near, far, target, arrivesAt, confirm } = await planned();
    await giveSupporters(world, far, { scooterCrew: 10 });
    await giveSupporters(world, near, { drummers: 10 });
    // They out-sing any one of the three, and not the three together.
    await giveSupporters(world, target, { oldGuard: 20 });
    const departures = [
      await confirm(jarl, { regulars: 20 }),
      await confirm(near, { drummers: 10 }),
      await confirm(far, { scooterCrew: 10 }),
    ];
    expect(departures.map(({ departsAt }) => (arrivesAt - departsAt) / HOUR)).toEqual([12 / 6, 5 / 5, 21 / 14]);

    if (when === "on time") {
      for (const [index, departsAt] of departures
        .map((one) => one.departsAt)
        .sort()
        .entries()) {
        await passUntil(world, departsAt - 1);
        expect(await world.db.march.count()).toBe(index);
        await passUntil(world, departsAt);
        expect(await world.db.march.count()).toBe(index + 1);
      }
      await passUntil(world, arrivesAt - 1);
      expect(await world.db.awayReport.count()).toBe(0);
    }
    await passUntil(world, arrivesAt + MINUTE);

    const reports = await world.db.awayReport.findMany();
    expect(reports.map(({ at }) => at.getTime())).toEqual([arrivesAt]);
    const { attackers, working, match } = storySchema.parse(reports[0].story);
    expect(attackers.map(({ club }) => club.name).sort()).toEqual(["Far", "Jarl", "Near"]);
    expect(working.winner).toBe("attackers");
    expect(attackers.every(({ points }) => points > 0)).toBe(true);
    expect(match).toMatchObject({ state: "played", team: "Near" });
    expect(await world.db.duel.count()).toBe(1);
    expect(await planOf(far)).toMatchObject({ isOpen: false, wonStands: true, reportId: reports[0].id });
  },
);

test("whoever of those promised is at home goes, at the planned pace, and fewer than ten stay and say why", async () => {
  const { jarl, near, far, arrivesAt, confirm } = await planned();
  await confirm(jarl, { regulars: 20 });
  await confirm(near, { regulars: 20 });
  await jarl.do("march.send", { toSiteId: far.clubId, mission: "reinforce", troops: { regulars: 5 } });
  await near.do("march.send", { toSiteId: far.clubId, mission: "reinforce", troops: { regulars: 11 } });
  await passUntil(world, arrivesAt - SECOND);

  expect(await statesFor(far)).toEqual({ Jarl: "departed", Near: "failed", Far: "invited" });
  const noticesOf = async (club: Person) => (await club.ask("inbox.list")).notices;
  expect(await noticesOf(jarl)).toContainEqual(
    expect.objectContaining({
      kind: "planDeparted",
      params: { place: "Target", host: "Target", count: 15, missing: 5 },
    }),
  );
  expect(await noticesOf(near)).toContainEqual(
    expect.objectContaining({ kind: "planFailed", params: { place: "Target", host: "Target", why: "tooFew" } }),
  );
  expect(await atHome(world, near)).toEqual({ regulars: 9 });
  await passUntil(world, arrivesAt);
  expect(storySchema.parse((await world.db.awayReport.findFirstOrThrow()).story).match).toMatchObject({ team: "Jarl" });
});

test("a changed answer sends once, and nothing is sent for a club that declined, was dropped or left", async () => {
  const { jarl, near, far, planId, draft, arrivesAt, confirm } = await planned();
  for (const club of [jarl, jarl, near, far]) await confirm(club);
  await confirm(jarl, { regulars: 12 });
  await near.do("plan.decline", { planId });
  expect(await statesFor(near)).toMatchObject({ Near: "declined" });
  await jarl.do("plan.revise", { planId, participantIds: [jarl.clubId, far.clubId], teamClubId: far.clubId });
  expect([(await lastNotice(near)).kind, await planOf(near)]).toEqual(["planDropped", undefined]);
  expect(await refusalOf(confirm(near))).toBe("404 plan.unknown");
  await far.do("alliance.leave");
  await passUntil(world, arrivesAt - HOUR);

  expect(await world.db.march.findMany()).toMatchObject([{ clubId: jarl.clubId, troops: [12, 0, 0, 0, 0, 0, 0, 0] }]);
  expect(await refusalOf(jarl.do("plan.decline", { planId }))).toBe("409 plan.alreadyLeft");
  const withoutJarl = { planId, participantIds: [near.clubId], teamClubId: near.clubId };
  expect(await refusalOf(jarl.do("plan.revise", withoutJarl))).toBe("409 plan.onTheRoad");
  await jarl.do("plan.revise", { ...withoutJarl, participantIds: draft.participantIds.slice(0, 2) });
  expect([await statesFor(near), (await world.db.march.findFirstOrThrow()).teamClubId]).toEqual([
    { Jarl: "departed", Near: "invited" },
    near.clubId,
  ]);
});

test("calling off stops departures and turns back those who could be recalled, but no others", async () => {
  const { jarl, near, far, planId, arrivesAt, confirm } = await planned();
  for (const club of [near, far]) await confirm(club);
  // The worker is late for both departures, and the call still meets the world as it should be.
  world.pass((await confirm(jarl)).departsAt + 90 * SECOND - world.now);
  await jarl.do("plan.callOff", { planId });
  await passUntil(world, arrivesAt - SECOND);

  expect(await statesFor(jarl)).toEqual({ Jarl: "turnedBack", Near: "confirmed", Far: "departed" });
  expect([await atHome(world, jarl), await atHome(world, near), await legs()]).toEqual([
    { regulars: 20 },
    { regulars: 20 },
    ["out"],
  ]);
  expect(await refusalOf(confirm(near))).toBe("409 plan.calledOff");
  expect(await noticeKinds(near)).toEqual(expect.arrayContaining(["planInvited", "planCalledOff"]));
  const { entries } = await jarl.ask("alliance.log", { topic: "plans" });
  expect(entries.map(({ kind }) => kind)).toEqual(["plans.calledOff", "plans.drawn"]);
  await world.db.job.deleteMany({ where: { name: { not: "plan.forget" } } });
  await passUntil(world, arrivesAt + 3 * DAY);
  expect(await planOf(jarl)).toBeUndefined();
});

test("the 90 seconds in which calling off turns supporters back are real ones, at any speed", async () => {
  await world.restart({ WORLD_SPEED: "7.3" });
  const { jarl, planId, confirm } = await planned();
  await passUntil(world, (await confirm(jarl)).departsAt + 90 * SECOND);
  await jarl.do("plan.callOff", { planId });
  await world.runJobs();
  expect(await legs()).toEqual(["back"]);
});

test("a treaty ends the plan and turns back those on the road", async () => {
  const { jarl, near, far, target, arrivesAt, confirm } = await planned();
  for (const club of [near, far]) await confirm(club);
  await passUntil(world, arrivesAt - 2 * HOUR);
  const allianceOf = async (club: Person) => (await club.ask("account.me")).alliance.id;
  await target.do("alliance.found", { name: "The Others", tag: "OTH" });
  await jarl.do("alliance.propose", { allianceId: await allianceOf(target), kind: "pact" });
  await target.do("alliance.acceptProposal", { allianceId: await allianceOf(jarl), kind: "pact" });
  await passUntil(world, arrivesAt);

  expect(await planOf(near)).toMatchObject({ calledOff: "peace", isOpen: false, wonStands: null });
  expect([await atHome(world, far), await atHome(world, near), await world.db.awayReport.count()]).toEqual([
    { regulars: 20 },
    { regulars: 20 },
    0,
  ]);
});

test("a shield stops those who have yet to leave, and a dissolved alliance's crowd goes on", async () => {
  const { jarl, near, far, target, arrivesAt, confirm } = await planned();
  for (const club of [jarl, near, far]) await confirm(club);
  await passUntil(world, arrivesAt - 3 * HOUR);
  await world.db.shield.create({ data: { clubId: target.clubId, raisedAt: HOUR, endsAt: 5 * HOUR } });
  await passUntil(world, arrivesAt - 2 * HOUR);
  expect(await lastNotice(jarl)).toMatchObject({ kind: "planFailed", params: { why: "shield" } });
  await jarl.do("alliance.dissolve");
  await passUntil(world, arrivesAt);

  expect((await world.db.awayReport.findFirstOrThrow()).readerIds.sort()).toEqual([far.clubId, target.clubId].sort());
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

test("a holiday that will have begun refuses a promise, and a target that is deleted lets everyone go home", async () => {
  const { jarl, near, far, target, draft, arrivesAt, confirm } = await planned();
  const tomorrow = await jarl.do("plan.draw", { ...draft, arrivesAt: world.now + 13 * HOUR });
  await jarl.do("holiday.declare", { days: 3 });
  expect(await refusalOf(jarl.do("plan.confirm", { ...tomorrow, troops: TEN }))).toBe("409 holiday.wouldArriveLate");

  for (const club of [near, far]) await confirm(club);
  await passUntil(world, arrivesAt - 2 * HOUR);
  await target.do("account.delete", { email: target.email, current: PASSWORD });
  await passUntil(world, arrivesAt + 4 * HOUR);
  expect(await lastNotice(near)).toMatchObject({ kind: "planFailed", params: { why: "gone", place: "Target" } });
  expect([await atHome(world, far), await world.db.job.count({ where: { attempts: { gt: 0 } } })]).toEqual([
    { regulars: 20 },
    0,
  ]);
});

test("a plan or a promise that breaks a rule is refused with that rule", async () => {
  const { jarl, near, far, target, planId, draft, confirm } = await planned();
  const draw = (change: object) => refusalOf(jarl.do("plan.draw", { ...draft, ...change }));
  await giveSupporters(world, far, { drummers: 1 });
  expect({
    past: await draw({ arrivesAt: world.now }),
    distant: await draw({ arrivesAt: world.now + 8 * DAY }),
    mate: await draw({ siteId: near.clubId }),
    self: await draw({ siteId: jarl.clubId }),
    nowhere: await draw({ siteId: "nowhere" }),
    closedArena: await draw({ siteId: "arena" }),
    stranger: await draw({ participantIds: [near.clubId, target.clubId] }),
    absentTeam: await draw({ participantIds: [far.clubId] }),
    few: await refusalOf(confirm(near, { regulars: 9 })),
    notHeld: await refusalOf(confirm(near, { regulars: 21 })),
    slow: await refusalOf(confirm(far, { regulars: 10, drummers: 1 })),
    othersGround: await refusalOf(near.do("plan.confirm", { planId, fromSiteId: far.clubId, troops: TEN })),
    outsider: await refusalOf(confirm(target)),
  }).toEqual({
    past: "400 plan.inThePast",
    distant: "400 plan.tooFarAhead",
    mate: "409 truce.mates",
    self: "409 truce.self",
    nowhere: "404 world.unknownSite",
    closedArena: "409 world.arenaClosed",
    stranger: "404 alliance.unknownMember",
    absentTeam: "400 plan.teamStaysHome",
    few: "409 march.tooFew",
    notHeld: "409 march.notAtHome",
    slow: "409 plan.tooSlow",
    othersGround: "403 march.notYourGround",
    outsider: "403 alliance.notMember",
  });

  // A plan may wait for a protection to end, but nobody sets out before it has.
  await world.db.protectionForfeit.delete({ where: { clubId: target.clubId } });
  expect(await draw({})).toBe("409 truce.beginner");
  const later = await jarl.do("plan.draw", { ...draft, arrivesAt: world.now + 73 * HOUR });
  await expect(far.do("plan.confirm", { ...later, troops: TEN })).rejects.toMatchObject({
    code: "truce.beginner",
    params: { hours: 72 },
  });
  await near.do("plan.confirm", { ...later, troops: TEN });
  for (let open = 2; open < 20; open++) await draw({ arrivesAt: world.now + 4 * DAY });
  expect(await draw({ arrivesAt: world.now + 4 * DAY })).toBe("409 plan.tooMany");
  const drawn = await world.db.attackPlan.findUniqueOrThrow({ where: { id: planId }, omit: { id: true } });
  await world.db.attackPlan.createMany({ data: Array(30).fill(drawn) });
  await world.db.attackPlan.updateMany({ data: { calledOff: "officer" } });
  expect(await draw({ arrivesAt: world.now + 4 * DAY })).toBe("429 plan.enoughForToday");
});

test("a promise taken back at the instant of departure is one or the other", { tags: "race" }, async () => {
  const { near, planId, confirm } = await planned();
  world.pass((await confirm(near)).departsAt - world.now);
  const outcomes = await race([near.do("plan.decline", { planId }), world.runJobs(), confirm(near)]);
  expect([outcomes, await legs(), await atHome(world, near)]).toEqual([
    ["ok", "plan.alreadyLeft", "plan.alreadyLeft"],
    ["out"],
    TEN,
  ]);
});
