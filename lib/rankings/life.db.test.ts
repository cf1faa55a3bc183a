import { expect, test } from "vitest";
import { ALL_GRASS } from "@/lib/ground/rules/tiles";
import { DAY } from "@/lib/platform/rules/time";
import { agree, bareAlliance, bareClubs } from "@/test/alliance";
import { useWorld } from "@/test/world";
import { phaseOn } from "./rules/life";

const world = useWorld({ withoutCareers: true });

test("the phases turn after days 7, 21, 45 and 75", () => {
  expect([7, 8, 21, 22, 45, 46, 75, 76].map(phaseOn).join(" ")).toBe(
    "formation consolidation consolidation conflict conflict dominance dominance endgame",
  );
});

test("the operator alone sees each figure about people against its target, and is warned from 24%", async () => {
  const [one, other, third, machine] = [
    await bareAlliance(world, "karl", "karl", "karl", "karl"),
    await bareAlliance(world, "karl"),
    await bareAlliance(world, "karl", "karl", "karl"),
    await bareAlliance(world),
  ];
  const [operator] = await bareClubs(world, 15);
  await world.db.club.updateMany({
    where: { id: { in: [machine.clubId, one.members[0].clubId] } },
    data: { accountId: null },
  });
  const grounds = [one, ...one.members, ...third.members.slice(0, 1), operator];
  await world.db.ground.createMany({
    data: grounds.map(({ clubId: id }) => ({
      id,
      clubId: id,
      good: "corn",
      tiles: ALL_GRASS,
      settledAt: 0,
      seenAt: new Date(),
    })),
  });
  await expect(operator.ask("operator.worldLife")).rejects.toMatchObject({ status: 403 });
  await world.db.account.update({ where: { id: operator.accountId }, data: { role: "operator" } });
  const life = () => operator.ask("operator.worldLife");
  const figures = async () => (await life()).figures.map(({ value, verdict }) => `${value} ${verdict}`);

  expect(await life()).toMatchObject({ day: 1, phase: "formation", people: 25, bloc: { share: 16, isWarning: false } });
  expect(await figures()).toEqual(["40 early", "3 low", "0 early", "2 early"]);
  expect((await life()).dominant.map(({ share }) => share)).toEqual([66.6, 16.6]);
  world.pass(6 * DAY);
  expect((await figures())[0]).toBe("40 met");

  await agree(one, other, "pact");
  expect((await life()).bloc).toMatchObject({ people: 6, share: 24, isWarning: true });
  await world.db.account.update({ where: { id: one.accountId }, data: { seenAt: new Date(world.now + 38 * DAY) } });
  world.pass(38 * DAY);
  await one.do("alliance.declareWar", third);
  await one.do("alliance.declareWar", machine);
  expect(await life()).toMatchObject({ day: 45, phase: "conflict", warsWithComputers: 1 });
  expect(await figures()).toEqual(["40 low", "1 low", "1 low", "2 low"]);
});
