import { expect, test } from "vitest";
import { defineHandler, transact } from "@/lib/platform";
import { reader } from "@/lib/platform/context";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { agree, bareAlliance, bareClubs, enlist, noticeKinds, race } from "@/test/alliance";
import { useWorld } from "@/test/world";
import { alliesOf, footingBetween, recordAttack, treatyMade } from "..";

const signed = [];
const world = useWorld({
  extra: { handlers: [defineHandler(treatyMade, async (_context, treaty) => void signed.push(treaty))] },
});

const refused = (request, code) => expect(request).rejects.toMatchObject({ code: `diplomacy.${code}` });
const stance = async (one, other) => (await one.ask("alliance.relation", other)).stance;
const footing = (one, other, times = {}) =>
  footingBetween(reader(world.runtime), { clubId: one.clubId, targetId: other.clubId, ...times });
const worldNow = () => reader(world.runtime).worldNow;

async function sides(count) {
  const all = [];
  while (all.length < count) all.push(await bareAlliance(world, "karl"));
  return all;
}

test("a proposal reaches the other side's diplomats and changes nothing; signed, it binds and tells everyone", async () => {
  const [us, them, theirAlly] = await sides(3);
  await refused(us.do("alliance.propose", { ...us, kind: "ally" }), "ownAlliance");
  await refused(us.do("alliance.propose", { ...them, kind: "peace" }), "notAtWar");
  await us.do("alliance.propose", { ...them, kind: "pact" });
  await refused(us.do("alliance.acceptProposal", { ...them, kind: "pact" }), "unknownProposal");
  await refused(them.do("alliance.propose", { ...us, kind: "ally" }), "answerFirst");
  await them.do("alliance.rejectProposal", us);
  expect(await stance(us, them)).toBe("neutral");

  await us.do("alliance.propose", { ...them, kind: "ally" });
  await refused(them.do("alliance.acceptProposal", { ...us, kind: "pact" }), "proposalChanged");
  await them.do("alliance.acceptProposal", { ...us, kind: "ally" });
  expect(signed.at(-1)).toEqual({ allianceIds: [them.allianceId, us.allianceId], kind: "ally" });
  expect(await noticeKinds(us)).toEqual(["proposalRejected", "treatyMade"]);
  expect(await noticeKinds(them.members[0])).toEqual(["treatyMade"]);
  expect(await footing(us.members[0], them.members[0])).toEqual({
    attack: { allowed: false, rule: "ally", until: null },
    reinforce: { allowed: true, rule: "ally", until: null },
    bonus: 0,
  });

  await agree(them, theirAlly, "ally");
  expect(await alliesOf(reader(world.runtime), us.allianceId)).toEqual([them.allianceId]);
  expect([await stance(us, us), await stance(us, theirAlly)]).toEqual(["ally", "neutral"]);
});

test("a proposal lapses after seven days, and dies when war is declared", async () => {
  const [us, them] = await sides(2);
  const accept = () => refused(them.do("alliance.acceptProposal", { ...us, kind: "pact" }), "unknownProposal");
  await us.do("alliance.propose", { ...them, kind: "pact" });
  world.pass(7 * DAY);
  await accept();
  expect(await noticeKinds(us)).toEqual(["proposalLapsed"]);
  await us.do("alliance.propose", { ...them, kind: "pact" });
  await them.do("alliance.declareWar", us);
  await accept();
});

test(
  "of three who sign at once for the last place among the allies, one does, on whichever side it is short",
  { tags: "race" },
  async () => {
    const [us, first, second, asked, ...asking] = await sides(6);
    for (const ally of [first, second]) await agree(us, ally, "ally");
    await us.do("alliance.propose", { ...asked, kind: "ally" });
    for (const side of asking) await side.do("alliance.propose", { ...us, kind: "ally" });
    const outcomes = await race([
      asked.do("alliance.acceptProposal", { ...us, kind: "ally" }),
      ...asking.map((side) => us.do("alliance.acceptProposal", { ...side, kind: "ally" })),
    ]);
    expect(outcomes).toEqual(["diplomacy.atLimit", "diplomacy.atLimit", "ok"]);
    expect(await alliesOf(reader(world.runtime), us.allianceId)).toHaveLength(3);
  },
);

test("a proposal accepted and withdrawn at once is one or the other", { tags: "race" }, async () => {
  const [us, them] = await sides(2);
  await us.do("alliance.propose", { ...them, kind: "pact" });
  const outcomes = await race([
    them.do("alliance.acceptProposal", { ...us, kind: "pact" }),
    us.do("alliance.withdrawProposal", them),
  ]);
  expect(outcomes).toEqual(["diplomacy.unknownProposal", "ok"]);
});

test("a treaty holds through its notice, which both sides see, and which follows a change of the world's speed", async () => {
  const [us, them] = await sides(2);
  await agree(us, them, "ally");
  await us.do("alliance.giveNotice", them);
  await refused(them.do("alliance.giveNotice", us), "alreadyUnderNotice");
  world.pass(4 * HOUR);
  await world.restart({ WORLD_SPEED: "4" });
  const noticeFor = async (side) => (await side.members[0].ask("alliance.diplomacy")).relations[0]?.notice;
  const endsAt = world.now + 5 * HOUR;
  expect([await noticeFor(us), await noticeFor(them)]).toEqual([
    { ours: true, endsAt },
    { ours: false, endsAt },
  ]);
  expect((await footing(us, them, { at: 24 * HOUR - 1 })).attack).toEqual({
    allowed: false,
    rule: "ally",
    until: 24 * HOUR,
  });
  expect((await footing(us, them, { at: 24 * HOUR })).attack.allowed).toBe(true);
  world.pass(5 * HOUR);
  expect(await noticeFor(us)).toBeUndefined();
  await world.runJobs();
  expect(await noticeKinds(them.members[0])).toEqual(["treatyMade", "noticeGiven", "treatyEnded"]);
});

test("renewing a treaty stops its notice and calls off the war behind it", async () => {
  const [us, them] = await sides(2);
  await agree(us, them, "pact");
  await refused(us.do("alliance.propose", { ...them, kind: "pact" }), "alreadyAgreed");
  await us.do("alliance.declareWar", them);
  await agree(us, them, "pact");
  world.pass(DAY);
  await world.runJobs();
  expect(await stance(us, them)).toBe("pact");
  expect(await noticeKinds(them.members[0])).toEqual(["treatyMade", "warDeclared", "treatyMade"]);
});

test("war on a former ally waits for 48 hours after notice, even by way of a pact", async () => {
  const [us, them] = await sides(2);
  await agree(us, them, "ally");
  const start = world.now;
  await agree(us, them, "pact");
  world.pass(HOUR);
  expect(await us.do("alliance.giveNotice", them)).toEqual({ endsAt: start + 24 * HOUR });
  world.pass(30 * HOUR);
  expect(await us.do("alliance.declareWar", them)).toEqual({ startsAt: start + 48 * HOUR });
  expect(await footing(us, them)).toMatchObject({ attack: { rule: "neutral", until: 48 * HOUR }, bonus: 0 });
});

test("a war can't be ended by one side, and ends 14 days after its last attack", async () => {
  const [us, them] = await sides(2);
  await us.do("alliance.declareWar", them);
  await refused(us.do("alliance.giveNotice", them), "noTreaty");
  world.pass(10 * DAY);
  await transact(world.runtime, [], (context) =>
    recordAttack(context, { clubId: them.members[0].clubId, targetId: us.clubId }),
  );
  world.pass(14 * DAY - 1);
  await us.do("alliance.propose", { ...them, kind: "peace" });
  expect(await footing(us, them)).toMatchObject({ attack: { allowed: true, until: 24 * DAY }, bonus: 0.1 });
  world.pass(1);
  await refused(them.do("alliance.acceptProposal", { ...us, kind: "peace" }), "unknownProposal");
  expect(await stance(us, them)).toBe("neutral");
  expect(await noticeKinds(us.members[0])).toEqual(["warDeclared", "warPeteredOut"]);
});

test("a march turns back for a treaty made on the way, but not for a target that joins an ally", async () => {
  const [[us, them], [loner]] = [await sides(2), await bareClubs(world, 1)];
  const departedAt = worldNow();
  world.pass(HOUR);
  await agree(us, them, "pact");
  await enlist(them, loner);
  const goesOn = async (target) => (await footing(us, target, { departedAt })).attack.allowed;
  expect([await goesOn(them), await goesOn(loner), (await footing(us, loner)).attack.allowed]).toEqual([
    false,
    true,
    false,
  ]);
  await loner.do("alliance.leave");
  expect(await goesOn(loner)).toBe(true);
});

test("dissolving ends every treaty and tells the other sides, and the peace holds both ways for 48 and 12 hours", async () => {
  const [us, ally, partner, enemy] = await sides(4);
  await agree(us, ally, "ally");
  await agree(us, partner, "pact");
  await us.do("alliance.declareWar", enemy);
  await us.do("alliance.dissolve");
  const [karl] = us.members;
  const peaceWith = async (other) => {
    const [there, back] = [await karl.ask("alliance.footing", other), await other.ask("alliance.footing", karl)];
    expect([back.attack, back.reinforce.allowed]).toEqual([there.attack, false]);
    return there.attack.allowed ? 0 : (there.attack.until - world.now) / HOUR;
  };
  expect(await Promise.all([us, ally, partner, enemy].map(peaceWith))).toEqual([48, 48, 12, 0]);
  expect((await ally.ask("alliance.diplomacy")).relations).toEqual([]);
  expect((await noticeKinds(enemy.members[0])).at(-1)).toBe("counterpartDissolved");

  await enlist(enemy, karl);
  await enemy.do("alliance.declareWar", ally);
  expect(await peaceWith(ally)).toBe(48);
});

test("alliances that are bound to each other can all dissolve at once", { tags: "race" }, async () => {
  const all = await sides(3);
  for (const [index, side] of all.entries()) await agree(side, all[(index + 1) % 3], "ally");
  expect(await race(all.map((side) => side.do("alliance.dissolve")))).toEqual(["ok", "ok", "ok"]);
});
