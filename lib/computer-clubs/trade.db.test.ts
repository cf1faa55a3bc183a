import { expect, test } from "vitest";
import { HOUR, SECOND } from "@/lib/platform/rules/time";
import { useWorld } from "@/test/world";

const world = useWorld({ settings: { COMPUTER_CLUBS: "2" } });

async function wait(seconds: number) {
  for (let passed = 0; passed < seconds; passed++) {
    world.pass(SECOND);
    await world.runJobs();
  }
}

async function sitWithComputers() {
  const person = await world.club();
  const { tableId } = await person.do("table.open", { private: true });
  await person.do("table.addComputer");
  await person.do("table.addComputer");
  return { person, tableId, state: () => person.ask("table.state", { tableId }) };
}

test("labelled computer clubs fill a quick match after 20 seconds", async () => {
  const person = await world.club();
  const { tableId } = await person.do("table.quickMatch");
  await wait(19);
  expect((await person.ask("table.state", { tableId })).players).toHaveLength(1);
  await wait(1);
  const { gamePhase, players } = await person.ask("table.state", { tableId });
  expect(gamePhase).toBe("trading");
  expect(players.map((player) => player.isComputer)).toEqual([false, true, true]);
});

test("the same two computer clubs make offers at several tables at once", async () => {
  const tables = [await sitWithComputers(), await sitWithComputers(), await sitWithComputers()];
  await wait(15);
  for (const { person, state } of tables) {
    expect((await state()).activeTradeOffers).toContainEqual(expect.objectContaining({ targetId: person.clubId }));
  }
});

test("computer traders press Done, so one person can end a half early, and can play them again", async () => {
  const { person, tableId, state } = await sitWithComputers();
  for (const half of [1, 2]) {
    await wait(20);
    await person.do("table.done", { half });
  }
  expect(await state()).toMatchObject({ round: 2, half: 1 });
  await person.do("table.leave");
  await wait(3);
  expect(await world.db.job.count({ where: { name: "computer.trade" } })).toBe(0);
  const next = await person.do("table.playAgain", { tableId });
  expect(await person.ask("table.state", next)).toMatchObject({ gamePhase: "trading" });
});

test("computer traders make no move while the server is off", async () => {
  const { state } = await sitWithComputers();
  world.pass(HOUR);
  await world.runJobs();
  expect(await state()).toMatchObject({
    gamePhase: "results",
    banked: Array(3).fill({ points: [5, 5, 5] }),
    version: 6,
  });
});
