import fc from "fast-check";
import { expect, test } from "vitest";
import { isGameError } from "@/lib/platform";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { allianceOf } from "@/test/alliance";
import { useWorld } from "@/test/world";
import { RULINGS } from "../rules/law/laws";

const world = useWorld({ withoutCareers: true });

const KINDS = {
  ...{ sealed: 3, handshake: 6, accept: 4, snatch: 4, cancel: 1, decline: 1 },
  ...{ shame: 1, accuse: 4, rule: 4, pay: 1, law: 1, wait: 2 },
};
const action = fc.record({
  kind: fc.constantFrom(...Object.entries(KINDS).flatMap(([kind, weight]) => Array<string>(weight).fill(kind))),
  pick: fc.noBias(fc.nat(1000)),
  goods: fc.shuffledSubarray([...RESOURCES], { minLength: 2, maxLength: 2 }),
  amounts: fc.noBias(fc.tuple(fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 400 }))),
});

/** Of each resource: all that stores, tills and escrows hold, plus the fees that trades record, less what was grown. */
async function totals() {
  const rows = await world.db.$queryRaw<{ total: number }[]>`
    SELECT resource, sum(amount)::int AS total FROM (
      SELECT resource, amount FROM "LedgerBalance"
      UNION ALL SELECT gives, fee FROM "MarketTrade"
      UNION ALL SELECT resource, -amount FROM "LedgerEntry" WHERE "fromAccount" = 'source:production'
    ) lines GROUP BY resource ORDER BY resource`;
  return rows;
}

/** What escrows hold beyond what the open sealed offers say, which should be nothing. */
const strayEscrow = () => world.db.$queryRaw`
  SELECT account, resource FROM (
    SELECT account, resource, amount FROM "LedgerBalance" WHERE account LIKE 'escrow:%'
    UNION ALL SELECT 'escrow:' || "offererId", gives, -"left" - "feeLeft" FROM "MarketOffer"
      WHERE form = 'sealed' AND status = 'open'
  ) lines GROUP BY account, resource HAVING sum(amount) <> 0`;

test("no sequence of market and law actions makes or destroys a good, fees aside", { timeout: 120_000 }, async () => {
  const clubs = await allianceOf(world, "karl", "karl");
  await clubs[0].do("law.set", { law: "judge" });
  world.pass(DAY);
  const byId = (id: string) => clubs.find(({ clubId }) => clubId === id);
  const before = await totals();
  const done = new Set<string>();

  async function act({ kind, pick, goods: [gives, asks], amounts: [giveAmount, askAmount] }) {
    const one = <Item>(items: Item[]) => items[pick % items.length];
    const other = (...ids: string[]) => one(clubs.filter(({ clubId }) => !ids.includes(clubId)));
    if (kind === "sealed" || kind === "handshake") {
      const targetId = pick % 4 === 0 ? other(one(clubs).clubId).clubId : undefined;
      return one(clubs).do("market.offer", {
        form: kind,
        gives,
        asks,
        giveAmount,
        askAmount,
        targetId,
        openToBadNames: true,
      });
    }
    if (kind === "law") return clubs[0].do("law.set", { law: pick % 3 === 0 ? "shame" : "judge" });
    if (kind === "wait") {
      world.pass((pick % 30) * HOUR);
      return world.runJobs();
    }
    if (kind === "shame" || kind === "accuse") {
      const law = kind === "shame" ? "shame" : "judge";
      const where = { culpritId: { not: null }, law, shame: null, case: null } as const;
      const trade = await world.db.marketTrade.findFirst({ where, orderBy: { id: "desc" } });
      const victim = trade && byId(trade.culpritId === trade.takerId ? trade.offererId : trade.takerId);
      return victim?.do(kind === "shame" ? "law.shame" : "law.accuse", { tradeId: trade.id });
    }
    if (kind === "rule" || kind === "pay") {
      const where = kind === "rule" ? ({ status: "open" } as const) : { owed: { gt: 0 } };
      const heard = await world.db.tradeCase.findFirst({ where, orderBy: { id: "desc" } });
      if (!heard) return;
      const { id: caseId, culpritId, victimId } = heard;
      if (kind === "pay") return byId(culpritId).do("law.payDebt", { caseId, creditorId: victimId });
      return other(culpritId, victimId).do("law.rule", { caseId, ruling: one([...RULINGS]) });
    }
    const where = { status: "open", ...(kind === "snatch" && { form: "handshake" }) } as const;
    const offer = one(await world.db.marketOffer.findMany({ where, orderBy: [{ price: "asc" }, { at: "asc" }] }));
    if (!offer) return;
    const [offerId, taker] = [offer.id, byId(offer.targetId) ?? other(offer.offererId)];
    if (kind === "cancel") return byId(offer.offererId).do("market.cancel", { offerId });
    if (kind === "decline") return taker.do("market.decline", { offerId });
    if (kind === "snatch") return taker.do("market.snatch", { offerId, receives: 0 });
    const amount = offer.form === "sealed" ? Math.min(offer.left, giveAmount) : undefined;
    return taker.do("market.accept", { offerId, amount, receives: 0 });
  }

  // One world lives through every run, so a failure can't be shrunk, but the seed replays it.
  const property = fc.asyncProperty(fc.array(action, { minLength: 15, maxLength: 15 }), async (actions) => {
    for (const next of actions) {
      try {
        if (await act(next)) done.add(next.kind);
      } catch (error) {
        if (!isGameError(error) || error.code === "common.notEnough") throw error;
      }
    }
    expect(await totals()).toEqual(before);
    expect(await strayEscrow()).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });

  expect([...done]).toEqual(
    expect.arrayContaining(["sealed", "handshake", "accept", "snatch", "cancel", "accuse", "rule"]),
  );
  expect(await world.db.ledgerEntry.count({ where: { reason: "restitution" } })).toBeGreaterThan(0);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});
