import { expect, test } from "vitest";
import { allianceOf, roleOf } from "@/test/alliance";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });

const expel = (actor, target) => actor.do("alliance.expel", target);
const move = (role) => (actor, target) => actor.do("alliance.setRole", { clubId: target.clubId, role });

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

test("old and new Jarl swap ranks, and handing over twice at once makes one Jarl", { tags: "race" }, async () => {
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
