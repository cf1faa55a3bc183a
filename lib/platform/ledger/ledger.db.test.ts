/** @module-tag both */
import fc from "fast-check";
import { expect, test } from "vitest";
import { buy, buyUnlocked } from "@/test/purchases";
import { useWorld } from "@/test/world";
import { execute } from "../command/execute";
import { transact } from "../transact";
import { auditLedger } from "./audit";
import { balanceOf } from "./balance";
import { transfer } from "./transfer";

const world = useWorld();
const move = (details) => transact(world.runtime, [], (context) => transfer(context, { ...details, reason: "test" }));

test.each([buy, buyUnlocked])("with 100 gold, one of 20 purchases of 100 at once succeeds ($name)", async (command) => {
  const club = await world.club();
  await execute(world.runtime, command, club, { gold: 900 });
  const processes = [world.runtime, await world.start()];
  const outcomes = await Promise.allSettled(
    Array.from({ length: 20 }, (_, index) => execute(processes[index % 2], command, club, { gold: 100 })),
  );
  expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect(outcomes.filter(({ reason }) => reason?.code === "common.notEnough")).toHaveLength(19);
  expect(await club.ask("ground.stock")).toMatchObject({ gold: 0 });
});

test.each([buy, buyUnlocked])("a price that is short in one resource charges none ($name)", async (command) => {
  const club = await world.club();
  await expect(execute(world.runtime, command, club, { gold: 10, corn: 501 })).rejects.toMatchObject({
    status: 409,
    params: { resource: "corn", needed: 501, held: 500 },
  });
  expect(await club.ask("ground.stock")).toEqual({ gold: 1000, turkey: 500, coffee: 500, corn: 500 });
});

test.each([-5, 0.5, Infinity, NaN, "5", 2 ** 53, null])("the ledger itself refuses the amount %s", async (gold) => {
  await expect(move({ from: "source:test", to: "store:a", amounts: { gold } })).rejects.toMatchObject({
    status: 400,
    params: { field: "gold" },
  });
  expect(await world.db.ledgerEntry.count()).toBe(0);
});

test("the database refuses a negative balance, whoever writes it", async () => {
  await move({ from: "source:test", to: "store:a", amounts: { gold: 5 } });
  await expect(world.db.$executeRaw`UPDATE "LedgerBalance" SET amount = -1`).rejects.toThrow(/never_negative/);
});

test("transfers between holdings, crossing at once, make and destroy nothing", async () => {
  const holdings = ["store:a", "till:b", "escrow:c"] as const;
  for (const to of holdings) await move({ from: "source:test", to, amounts: { gold: 50 } });
  const transfers = fc.sample(fc.tuple(fc.shuffledSubarray([...holdings], { minLength: 2 }), fc.nat(60)), {
    seed: 3,
    numRuns: 40,
  });
  const outcomes = await Promise.allSettled(
    transfers.map(([[from, to], gold]) =>
      transact(world.runtime, [from, to], (context) => transfer(context, { from, to, amounts: { gold }, reason: "" })),
    ),
  );
  expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(new Set([undefined, "common.notEnough"]));
  const balances = await Promise.all(holdings.map((holding) => balanceOf(world.db, holding)));
  expect(balances.reduce((sum, { gold }) => sum + gold, 0)).toBe(150);
});

test("the audit names a balance that its entries don't add up to", async () => {
  await move({ from: "source:test", to: "store:a", amounts: { gold: 5 } });
  await world.db.ledgerBalance.updateMany({ data: { amount: 6 } });
  expect(await auditLedger(world.db)).toEqual(["store:a holds 6 gold, but its entries add up to 5"]);
  await world.db.ledgerBalance.updateMany({ data: { amount: 5 } });
});

test("a club reads its own movements, newest first and a page at a time", async () => {
  const [club] = [await world.club(), await world.club()];
  for (let gold = 1; gold <= 48; gold++)
    await move({ from: `store:${club.clubId}`, to: "sink:test", amounts: { gold: 1 } });
  const first = await club.ask("ground.ledger");
  const second = await club.ask("ground.ledger", { before: first.older });
  expect(first.entries[0]).toMatchObject({ resource: "gold", change: -1 });
  expect(second).toMatchObject({ older: null, entries: [{ change: 500 }, { change: 1000, reason: "founding" }] });
});
