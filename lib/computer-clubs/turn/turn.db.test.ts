import { expect, test } from "vitest";
import { populationsOf } from "@/lib/ground";
import { loadGhostBoard } from "@/lib/match";
import { transact, transfer } from "@/lib/platform";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { live, setLevels } from "@/test/computers";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true, settings: { COMPUTER_CLUBS: "2", COMPUTER_TURN_HOURS: "12" } });
const clubIds = async () => (await world.db.club.findMany({ orderBy: { id: "asc" } })).map(({ id }) => id);
const turns = () => world.db.job.findMany({ where: { name: "computer.takeTurn" } });

test("computer clubs collect, buy what they lack, build and chalk up a Ghost Board, unasked", async () => {
  const ids = await clubIds();
  for (const id of ids) await setLevels(world, id, 3);
  await world.db.building.updateMany({ where: { kind: "clubhouse" }, data: { level: 4 } });
  for (const id of ids) {
    const { stock, good } = await world.as({ clubId: id }).ask("ground.mine");
    const swap = { from: `store:${id}`, to: "sink:test", amounts: { ...stock, [good]: 0 }, reason: "test" } as const;
    await transact(world.runtime, [], async (context) => {
      await transfer(context, swap);
      await transfer(context, { ...swap, from: "source:test", to: swap.from, amounts: { gold: 4000, [good]: 4000 } });
    });
  }
  const before = await populationsOf(world.db, ids);
  await live(world, DAY);
  const after = await populationsOf(world.db, ids);
  for (const id of ids) {
    expect(after.get(id)).toBeGreaterThan(before.get(id));
    expect((await loadGhostBoard(world.db, id)).rules.length).toBeGreaterThanOrEqual(3);
  }
  expect(await world.db.marketTrade.count({ where: { withComputer: true } })).toBeGreaterThan(0);
  // The world is too young for a larger Clubhouse.
  expect(await world.db.building.count({ where: { kind: "clubhouse", level: 4, workEndsAt: null } })).toBe(2);
});

test("after an outage they have done nothing, and their turns come one by one; with turns off they stop", async () => {
  // Long enough for a raid that a first turn sent to come home, and too short for a second turn.
  await live(world, 6 * HOUR);
  const entries = () => world.db.ledgerEntry.count({ where: { reason: { not: "production" } } });
  const before = await entries();
  world.pass(3 * DAY);
  await world.restart();
  await world.runJobs();
  expect(await entries()).toBe(before);
  const waits = (await turns()).map(({ dueAt }) => +dueAt - world.now);
  expect(new Set(waits).size).toBe(2);
  expect(Math.max(...waits)).toBeLessThanOrEqual(12 * HOUR);

  await world.restart({ COMPUTER_TURN_HOURS: "0" });
  await live(world, 12 * HOUR);
  expect([await entries(), await turns()]).toEqual([before, []]);
  await world.restart();
  await live(world, MINUTE);
  expect(await entries()).toBeGreaterThan(before);
  await world.restart({ WORLD_SPEED: "100" });
  expect((await turns()).map(({ dueAt }) => +dueAt - world.now < MINUTE)).toEqual([true, true]);
});
