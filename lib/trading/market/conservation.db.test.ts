import fc from "fast-check";
import { expect, test } from "vitest";
import { isGameError } from "@/lib/platform";
import { GOODS, RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { allianceOf } from "@/test/alliance";
import { sealed, stockOf } from "@/test/market";
import { useWorld, type Person } from "@/test/world";
import { RULINGS } from "../rules/law/laws";

const world = useWorld({ withoutCareers: true });

const KINDS = {
  sealed: 3,
  handshake: 6,
  accept: 4,
  snatch: 4,
  cancel: 1,
  decline: 1,
  shame: 3,
  accuse: 4,
  fence: 3,
  rule: 3,
  pay: 3,
  law: 2,
  wait: 2,
};
const action = fc.record({
  kind: fc.constantFrom(...Object.entries(KINDS).flatMap(([kind, weight]) => Array<string>(weight).fill(kind))),
  pick: fc.noBias(fc.nat(1000)),
  goods: fc.shuffledSubarray([...RESOURCES], { minLength: 2, maxLength: 2 }),
  amounts: fc.noBias(fc.tuple(fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 400 }))),
});

/** Chance seldom gets as far as paying a debt, so the first run does, and leaves the rest a world with a past. */
const OPENING =
  "handshake:1 snatch:1 accuse:0 fence:0 rule:1 pay:0 law:0 wait:24 handshake:1 snatch:0 shame:0 law:1 wait:24"
    .split(" ")
    .map((step) => step.split(":"))
    .map(([kind, pick]) => ({ kind, pick: Number(pick), goods: ["turkey", "gold"], amounts: [500, 1] }));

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

/** The accused passes his goods on before the ruling, so that it leaves a debt. */
async function fence(accused: Person, friend: Person, gives: Resource) {
  const giveAmount = Math.ceil((await stockOf(accused))[gives] * 0.75);
  const terms = { gives, giveAmount, asks: gives === "gold" ? "corn" : "gold", askAmount: 1 } as const;
  return friend.do("market.accept", await sealed(accused, terms));
}

test("no sequence of market and law actions makes or destroys a good, fees aside", { timeout: 120_000 }, async () => {
  const clubs = await allianceOf(world, "karl", "karl");
  // A ground's good follows from its club's id, which no seed fixes.
  for (const [index, good] of GOODS.entries()) {
    await world.db.ground.update({ where: { id: clubs[index].clubId }, data: { good } });
  }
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
    if (kind === "law") return clubs[0].do("law.set", { law: pick % 2 === 0 ? "shame" : "judge" });
    if (kind === "wait") {
      world.pass((pick % 30) * HOUR);
      await world.runJobs();
      return true;
    }
    if (kind === "shame" || kind === "accuse") {
      const law = kind === "shame" ? "shame" : "judge";
      const where = { culpritId: { not: null }, law, shame: null, case: null } as const;
      const trade = await world.db.marketTrade.findFirst({ where, orderBy: { id: "desc" } });
      const victim = trade && byId(trade.culpritId === trade.takerId ? trade.offererId : trade.takerId);
      return victim?.do(kind === "shame" ? "law.shame" : "law.accuse", { tradeId: trade.id });
    }
    if (kind === "fence" || kind === "rule" || kind === "pay") {
      const where = kind === "pay" ? { owed: { gt: 0 } } : ({ status: "open" } as const);
      const heard = await world.db.tradeCase.findFirst({ where, orderBy: { id: "desc" } });
      if (!heard) return;
      const { id: caseId, culpritId, victimId } = heard;
      if (kind === "fence") return fence(byId(culpritId), other(culpritId, victimId), heard.resource as Resource);
      world.pass(HOUR / 4);
      if (kind === "pay") return byId(culpritId).do("law.payDebt", { caseId, creditorId: victimId });
      return other(culpritId, victimId).do("law.rule", { caseId, ruling: one([...RULINGS]) });
    }
    const where = { status: "open", ...(kind === "snatch" && { form: "handshake" }) } as const;
    const offer = one(
      await world.db.marketOffer.findMany({ where, orderBy: [{ price: "asc" }, { at: "asc" }, { left: "asc" }] }),
    );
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
  await fc.assert(property, { seed: 7, numRuns: 14, examples: [[OPENING]], endOnFailure: true });

  expect(Object.keys(KINDS).filter((kind) => !done.has(kind))).toEqual([]);
  expect(await world.db.ledgerEntry.count({ where: { reason: "restitution" } })).toBeGreaterThan(0);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});
