import { expect, test } from "vitest";
import { allianceOf, roleOf } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });

async function applicantTo(member) {
  const applicant = await world.club();
  await applicant.do("alliance.apply", { allianceId: (await member.ask("account.me")).alliance.id });
  return applicant;
}

const accept = (role) => async (actor) =>
  actor.do("alliance.acceptApplication", { clubId: (await applicantTo(actor)).clubId, role });
const reject = async (actor) => actor.do("alliance.rejectApplication", await applicantTo(actor));
const expel = (actor, target) => actor.do("alliance.expel", target);
const move = (role) => (actor, target) => actor.do("alliance.setRole", { clubId: target.clubId, role });

const RANKS = ["jarl", "thane", "hirdman", "karl"];
const PERMISSIONS = [
  ["accept an application", "karl", accept("karl"), "jarl thane hirdman"],
  ["accept a newcomer as a Hirdman", "karl", accept("hirdman"), "jarl thane"],
  ["reject an application", "karl", reject, "jarl thane hirdman"],
  ["read the applications", "karl", (actor) => actor.ask("alliance.applications"), "jarl thane hirdman"],
  ["expel a Karl", "karl", expel, "jarl thane hirdman"],
  ["expel a Hirdman", "hirdman", expel, "jarl thane"],
  ["expel a Thane", "thane", expel, "jarl"],
  ["promote to Hirdman", "karl", move("hirdman"), "jarl thane"],
  ["promote to Thane", "karl", move("thane"), "jarl"],
  ["demote a Hirdman", "hirdman", move("karl"), "jarl thane"],
  ["demote a Thane", "thane", move("karl"), "jarl"],
  ["chat", "karl", (actor) => actor.do("alliance.say", { text: "hola" }), "jarl thane hirdman karl"],
  ["hand over", "karl", (actor, target) => actor.do("alliance.handOver", target), "jarl"],
  ["dissolve", "karl", (actor) => actor.do("alliance.dissolve"), "jarl"],
];

test.each(PERMISSIONS)("who may %s", async (_action, targetRole, act, expected) => {
  const [jarl, thane, hirdman, karl, ...targets] = await allianceOf(world, "thane", "hirdman", "karl", targetRole);
  const allowed = [];
  // From the bottom up, and the target put back after each success, so that every rank meets the same alliance.
  for (const [index, actor] of [...[jarl, thane, hirdman, karl].entries()].reverse()) {
    const refusal = await act(actor, targets.at(-1)).then(
      () => undefined,
      (error) => error,
    );
    if (refusal) {
      expect(refusal.status).toBe(403);
      continue;
    }
    allowed.unshift(RANKS[index]);
    if (actor === jarl) break;
    targets.push(await applicantTo(jarl));
    await jarl.do("alliance.acceptApplication", { clubId: targets.at(-1).clubId, role: targetRole });
  }
  expect(allowed.join(" ")).toBe(expected);
});

test("nobody expels or demotes the Jarl, not even the Jarl, and the rank can't be given", async () => {
  const [jarl, thane] = await allianceOf(world, "thane");
  for (const actor of [jarl, thane]) {
    await expect(expel(actor, jarl)).rejects.toMatchObject({ status: 403 });
    await expect(move("karl")(actor, jarl)).rejects.toMatchObject({ status: 403 });
  }
  await expect(move("jarl")(jarl, thane)).rejects.toMatchObject({ status: 400, params: { field: "role" } });
});

test("an officer has no power over another alliance's members", async () => {
  const [[jarl], [, stranger]] = [await allianceOf(world), await allianceOf(world, "karl")];
  await expect(expel(jarl, stranger)).rejects.toMatchObject({ status: 404 });
  await expect(move("thane")(jarl, stranger)).rejects.toMatchObject({ status: 404 });
  await expect(jarl.do("alliance.handOver", stranger)).rejects.toMatchObject({ status: 404 });
});

test("a fourth Thane is refused, and a swap makes one", async () => {
  const [jarl, thane, , , karl] = await allianceOf(world, "thane", "thane", "thane", "karl");
  await expect(move("thane")(jarl, karl)).rejects.toMatchObject({ code: "alliance.rankFull", params: { cap: 3 } });
  const swap = { clubId: karl.clubId, otherClubId: thane.clubId };
  await expect(thane.do("alliance.swapRoles", swap)).rejects.toMatchObject({ status: 403 });
  await jarl.do("alliance.swapRoles", swap);
  expect([await roleOf(karl), await roleOf(thane)]).toEqual(["thane", "karl"]);
});

test("old and new Jarl swap ranks, and handing over twice at once makes one Jarl", async () => {
  const [jarl, ...heirs] = await allianceOf(world, "hirdman", "hirdman");
  const outcomes = await Promise.allSettled(heirs.map((heir) => jarl.do("alliance.handOver", heir)));
  expect(outcomes.map(({ reason }) => reason?.status).sort()).toEqual([403, undefined]);
  expect(await roleOf(jarl)).toBe("hirdman");
  await expect(world.db.allianceMember.updateMany({ data: { role: "jarl" } })).rejects.toMatchObject({ code: "P2002" });
});

test("when the Jarl leaves, the longest-serving Thane succeeds ahead of a Hirdman who joined earlier", async () => {
  const [jarl, hirdman, elder, younger] = await allianceOf(world, "hirdman", "thane", "thane");
  await jarl.do("alliance.leave");
  expect(await Promise.all([hirdman, elder, younger].map(roleOf))).toEqual(["hirdman", "jarl", "thane"]);
});
