import type { Context } from "../context";
import type { Db } from "../db";
import { invalid, refuse } from "../errors";
import { RESOURCES, type Resource, type Stock } from "../rules/resources";
import { isHolding, type Holding, type Sink, type Source } from "./accounts";
import { balanceOf } from "./balance";

/** Thousands of such transfers still add up exactly in a JavaScript number. */
const MAX_AMOUNT = 1e12;

interface Transfer {
  readonly from: Holding | Source;
  readonly to: Holding | Sink;
  readonly amounts: Partial<Stock>;
  /** A key, which the reader's language turns into words. */
  readonly reason: string;
}

async function debit(db: Db, account: Holding, resource: Resource, amount: number): Promise<void> {
  const { count } = await db.ledgerBalance.updateMany({
    where: { account, resource, amount: { gte: amount } },
    data: { amount: { decrement: amount } },
  });
  if (count === 1) return;
  throw refuse("common.notEnough", { resource, needed: amount, held: (await balanceOf(db, account))[resource] });
}

async function credit(db: Db, account: Holding, resource: Resource, amount: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "LedgerBalance" AS balance (account, resource, amount) VALUES (${account}, ${resource}, ${amount})
    ON CONFLICT (account, resource) DO UPDATE SET amount = balance.amount + excluded.amount`;
}

/** The only way that gold or goods move. An entry has a giver and a taker, so the books balance by construction. */
export async function transfer(context: Context, { from, to, amounts, reason }: Transfer): Promise<void> {
  const moves = RESOURCES.flatMap((resource) => {
    const { [resource]: amount = 0 } = amounts;
    if (!Number.isInteger(amount) || amount < 0 || amount > MAX_AMOUNT) {
      throw invalid(resource, "common.badAmount", { max: MAX_AMOUNT });
    }
    return amount === 0 ? [] : [{ resource, amount }];
  });
  await context.atomically(async ({ db, now }) => {
    for (const { resource, amount } of moves) {
      if (isHolding(from)) await debit(db, from, resource, amount);
      if (isHolding(to)) await credit(db, to, resource, amount);
    }
    await db.ledgerEntry.createMany({
      data: moves.map((move) => ({ ...move, fromAccount: from, toAccount: to, reason, at: new Date(now) })),
    });
  });
}
