/** @module-tag both */
import { expect, test } from "vitest";
import { ENTRIES_PER_PAGE } from "@/lib/ground/rules/balance";
import { transact, transfer } from "@/lib/platform";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { ENTRIES_KEPT_FOR } from "@/lib/platform/ledger/fold";
import { DAY, SECOND } from "@/lib/platform/rules/time";
import { useWorld } from "@/test/world";
import { FOLDED_AT_ONCE } from "./tidy";

const world = useWorld({ withoutCareers: true });

const pay = (from, to, gold, times = 1) =>
  transact(world.runtime, [], (context) =>
    transfer(context, ...Array(times).fill({ from, to, amounts: { gold }, reason: "test" })),
  );

async function tidyAfter(time) {
  await world.db.job.deleteMany({ where: { name: { notIn: ["game.tidy", "game.foldLedger"] } } });
  world.pass(time);
  await world.runJobs();
}

test("old entries become opening balances, which end a club's ledger and keep it adding up to the store", async () => {
  const club = await world.club();
  const store = `store:${club.clubId}`;
  await pay(store, "escrow:duel/over", 300);
  await pay("escrow:duel/over", "sink:test", 300);
  await tidyAfter(ENTRIES_KEPT_FOR - DAY);
  expect(await world.db.ledgerOpening.count()).toBe(0);

  await pay(store, "sink:test", 1, ENTRIES_PER_PAGE + 1);
  await tidyAfter(2 * DAY);
  const first = await club.ask("ground.ledger");
  expect(first.entries).toHaveLength(ENTRIES_PER_PAGE);
  expect(await club.ask("ground.ledger", { before: first.older })).toMatchObject({
    older: null,
    entries: [
      { reason: "test", change: -1 },
      { reason: "opening", resource: "gold", change: 700 },
      ...["turkey", "coffee", "corn"].map((resource) => ({ reason: "opening", resource, change: 500 })),
    ],
  });
  const where = { account: "escrow:duel/over" };
  expect([await world.db.ledgerBalance.count({ where }), await world.db.ledgerOpening.count({ where })]).toEqual([
    0, 0,
  ]);

  await tidyAfter(ENTRIES_KEPT_FOR);
  expect(await world.db.ledgerEntry.count()).toBe(0);
  expect((await club.ask("ground.ledger")).entries[0]).toMatchObject({ reason: "opening", change: 649 });
  await world.db.ledgerOpening.updateMany({ where: { resource: "corn" }, data: { amount: 499 } });
  expect(await auditLedger(world.db)).toEqual([`${store} holds 500 corn, but its entries add up to 499`]);
  await world.db.ledgerOpening.updateMany({ where: { resource: "corn" }, data: { amount: 500 } });
});

test("a long ledger is folded a batch at a time, and audits in between", async () => {
  await pay("source:test", "store:busy", 1, FOLDED_AT_ONCE + 5);
  await tidyAfter(ENTRIES_KEPT_FOR + DAY);
  expect([await world.db.ledgerEntry.count(), await auditLedger(world.db)]).toEqual([5, []]);
  await tidyAfter(SECOND);
  expect(await world.db.ledgerOpening.findMany()).toMatchObject([{ amount: BigInt(FOLDED_AT_ONCE + 5) }]);
  expect(await world.db.job.count({ where: { name: "game.foldLedger" } })).toBe(0);
});

test("departures and hourly prices go once nothing shows them", async () => {
  const [seller, buyer] = [await world.club(), await world.club()];
  await world.db.allianceDeparture.create({ data: { clubId: buyer.clubId, allianceId: "gone", kind: "left", at: 0 } });
  const terms = { form: "sealed", gives: "corn", giveAmount: 100, asks: "coffee", askAmount: 100 } as const;
  await buyer.do("market.accept", { offerId: (await seller.do("market.offer", terms)).offerId });
  const held = async () => [await world.db.allianceDeparture.count(), await world.db.marketHour.count()];
  await tidyAfter(DAY);
  expect(await held()).toEqual([1, 1]);
  await tidyAfter(29 * DAY);
  expect(await held()).toEqual([0, 1]);
  await tidyAfter(2 * DAY);
  expect(await held()).toEqual([0, 0]);
});

test("every foreign key has an index, so that deleting a club scans no table", async () => {
  const bare = await world.db.$queryRaw`
    SELECT conname::text FROM pg_constraint WHERE contype = 'f' AND NOT EXISTS (
      SELECT FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1] AND indpred IS NULL)`;
  expect(bare).toEqual([]);
});
