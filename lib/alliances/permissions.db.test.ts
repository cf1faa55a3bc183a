import { expect, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { agree, bareAlliance, bareClubs } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const RANKS = ["jarl", "thane", "hirdman", "karl"];
const BY_RANK = ["alliance.rankTooLow", "alliance.notBelowYou", "alliance.notYoursToGrant"];

const stranger = async () => (await bareClubs(world, 1))[0];

async function applicant(us) {
  const club = await stranger();
  await club.do("alliance.apply", us);
  return club;
}

async function guest(us) {
  const club = await stranger();
  await us.do("alliance.invite", club);
  return club;
}

async function member(us, role) {
  const { clubId } = await stranger();
  await world.db.allianceMember.create({
    data: { allianceId: us.allianceId, clubId, role, joinedAt: new Date(world.now) },
  });
  return { clubId };
}

async function circular(us) {
  const author = world.as(await member(us, "hirdman"));
  const { id } = await author.do("alliance.sendCircular", { text: "Oranges" });
  await author.do("alliance.leave");
  return { circularId: id };
}

async function report(us) {
  const [author, reporter] = [world.as(await member(us, "karl")), world.as(await member(us, "karl"))];
  const { id: messageId } = await author.do("alliance.say", { text: "Referee!" });
  await reporter.do("alliance.reportMessage", { messageId, reason: "spam" });
  return { messageId, verdict: "dismissed" };
}

/** A plan for the Jarl alone against a stranger. It arrives when no club is a beginner any more. */
async function draft(us) {
  const { clubId: siteId } = await world.club();
  return { siteId, arrivesAt: world.now + 4 * DAY, participantIds: [us.clubId], teamClubId: us.clubId };
}

async function plan(us) {
  const input = await draft(us);
  return { ...input, ...(await us.do("plan.draw", input)) };
}

/** Another alliance, after `before` has happened between the two. */
const other = (before?) => async (us) => {
  const them = await bareAlliance(world);
  await before?.(us, them);
  return { allianceId: them.allianceId, kind: "pact" };
};
const theyPropose = other((us, them) => them.do("alliance.propose", { ...us, kind: "pact" }));
const wePropose = other((us, them) => us.do("alliance.propose", { ...them, kind: "pact" }));
const as = (role, find) => async (us) => ({ ...(await find(us)), role });
const a = (role) => (us) => member(us, role);
const swapOf = (role) => async (us) => ({
  ...(await member(us, "karl")),
  otherClubId: (await member(us, role)).clubId,
});

/** What is done, who may, the command, and what makes it ready and gives its input. */
const TABLE = [
  ["invite", "jarl thane hirdman", "alliance.invite", stranger],
  ["invite as a Hirdman", "jarl thane", "alliance.invite", as("hirdman", stranger)],
  ["invite as a Thane", "jarl", "alliance.invite", as("thane", stranger)],
  ["withdraw an invitation", "jarl thane hirdman", "alliance.withdrawInvitation", guest],
  ["accept an application", "jarl thane hirdman", "alliance.acceptApplication", applicant],
  ["accept as a Hirdman", "jarl thane", "alliance.acceptApplication", as("hirdman", applicant)],
  ["accept as a Thane", "jarl", "alliance.acceptApplication", as("thane", applicant)],
  ["reject an application", "jarl thane hirdman", "alliance.rejectApplication", applicant],
  ["expel a Karl", "jarl thane hirdman", "alliance.expel", a("karl")],
  ["expel a Hirdman", "jarl thane", "alliance.expel", a("hirdman")],
  ["expel a Thane", "jarl", "alliance.expel", a("thane")],
  ["promote to Hirdman", "jarl thane", "alliance.setRole", as("hirdman", a("karl"))],
  ["promote to Thane", "jarl", "alliance.setRole", as("thane", a("karl"))],
  ["demote a Hirdman", "jarl thane", "alliance.setRole", as("karl", a("hirdman"))],
  ["demote a Thane", "jarl", "alliance.setRole", as("hirdman", a("thane"))],
  ["swap a Karl and a Hirdman", "jarl thane", "alliance.swapRoles", swapOf("hirdman")],
  ["swap a Karl and a Thane", "jarl", "alliance.swapRoles", swapOf("thane")],
  ["propose", "jarl thane", "alliance.propose", other()],
  ["withdraw a proposal", "jarl thane", "alliance.withdrawProposal", wePropose],
  ["accept a proposal", "jarl thane", "alliance.acceptProposal", theyPropose],
  ["reject a proposal", "jarl thane", "alliance.rejectProposal", theyPropose],
  ["give notice", "jarl thane", "alliance.giveNotice", other((us, them) => agree(us, them, "pact"))],
  ["declare war", "jarl thane", "alliance.declareWar", other()],
  ["draw up an attack plan", "jarl thane", "plan.draw", draft],
  ["change a plan", "jarl thane", "plan.revise", plan],
  ["call off a plan", "jarl thane", "plan.callOff", plan],
  ["edit the description", "jarl thane", "alliance.edit", () => ({ description: "New" })],
  [
    "set the trade law",
    "jarl thane",
    "law.set",
    async (us) => ({
      law: (await world.db.tradeLaw.count({ where: { allianceId: us.allianceId } })) ? "judge" : "shame",
    }),
  ],
  ["appoint the judge", "jarl thane", "law.appointJudge", a("karl")],
  ["send a circular", "jarl thane hirdman", "alliance.sendCircular", () => ({ text: "Oranges" })],
  ["end a departed officer's circular", "jarl thane hirdman", "alliance.endCircular", circular],
  ["judge a report", "jarl thane hirdman", "alliance.judgeReport", report],
  ["chat", "jarl thane hirdman karl", "alliance.say", () => ({ text: "hola" })],
  ["hand over", "jarl", "alliance.handOver", a("karl")],
  ["dissolve", "jarl", "alliance.dissolve", () => ({})],
];

/** True if it went through, false if it was refused for the rank. Any other refusal fails the test. */
async function allowed(request) {
  const refusal = await request.then(
    () => undefined,
    (error) => error,
  );
  if (refusal && !(refusal.status === 403 && BY_RANK.includes(refusal.code))) throw refusal;
  return !refusal;
}

test("every cell of the permission table holds through its command", async () => {
  const found = {};
  for (const [action, , command, ready] of TABLE) {
    const us = await bareAlliance(world, "thane", "hirdman", "karl");
    const ranks = [];
    // From the bottom up. A refusal must leave everything ready for the next rank's try.
    let input;
    for (const [index, actor] of [...[us, ...us.members].entries()].reverse()) {
      input ??= await ready(us);
      if (!(await allowed(actor.do(command, input)))) continue;
      ranks.unshift(RANKS[index]);
      input = undefined;
    }
    found[action] = ranks.join(" ");
  }
  expect(found).toEqual(Object.fromEntries(TABLE.map(([action, ranks]) => [action, ranks])));
});

test("the officers' views are closed to a Karl, and diplomacy is open to every member but no stranger", async () => {
  const [hirdman, karl] = (await bareAlliance(world, "hirdman", "karl")).members;
  for (const view of ["applications", "invitations", "candidates", "roster", "log"]) {
    const answers = [await allowed(hirdman.ask(`alliance.${view}`)), await allowed(karl.ask(`alliance.${view}`))];
    expect(answers, view).toEqual([true, false]);
  }
  expect(await karl.ask("alliance.diplomacy")).toEqual({ relations: [], links: [] });
  await expect((await stranger()).ask("alliance.diplomacy")).rejects.toMatchObject({ code: "alliance.notMember" });
});

test("every rank sees allies' supporters and attacks, and a plan is seen by the top two and those it names", async () => {
  const us = await bareAlliance(world, "thane", "hirdman", "karl", "karl");
  const named = us.members[3];
  await us.do("plan.draw", { ...(await draft(us)), participantIds: [named.clubId], teamClubId: named.clubId });
  const plansSeen = [];
  for (const viewer of [us, ...us.members]) {
    expect([(await viewer.ask("alliance.forces")).members.length, await viewer.ask("alliance.attacks")]).toEqual([
      5,
      { places: [] },
    ]);
    plansSeen.push((await viewer.ask("alliance.plans")).plans.length);
  }
  expect(plansSeen).toEqual([1, 1, 0, 0, 1]);
});
