import type { Context } from "../context";
import { invalid, refuse } from "../errors";
import { RESOURCES, type Resource, type Stock } from "../rules/resources";
import { isHolding, type Holding, type Sink, type Source } from "./accounts";

/** Thousands of such transfers still add up exactly in a JavaScript number. */
const MAX_AMOUNT = 1e12;

interface Transfer {
  readonly from: Holding | Source;
  readonly to: Holding | Sink;
  readonly amounts: Partial<Stock>;
  /** A key, which the reader's language turns into words. */
  readonly reason: string;
}

/**
 * The only way that gold or goods move. An entry has a giver and a taker, so the books balance by construction. It is
 * one statement, which moves nothing if the giver is short of anything.
 */
export async function transfer({ db, now }: Context, { from, to, amounts, reason }: Transfer): Promise<void> {
  const resources = RESOURCES.filter((resource) => {
    const { [resource]: amount = 0 } = amounts;
    if (!Number.isInteger(amount) || amount < 0 || amount > MAX_AMOUNT) {
      throw invalid(resource, "common.badAmount", { max: MAX_AMOUNT });
    }
    return amount > 0;
  });
  if (resources.length === 0 || from === to) return;
  const [short] = await db.$queryRaw<{ resource: Resource; needed: number; held: number }[]>`
    WITH wanted AS (
      SELECT * FROM unnest(${resources}::text[], ${resources.map((resource) => amounts[resource])}::bigint[])
        WITH ORDINALITY AS wanted(resource, amount, place)
    ), held AS (
      SELECT resource, amount FROM "LedgerBalance"
      WHERE account = ${from} AND resource = ANY(${resources}::text[]) ORDER BY resource FOR UPDATE
    ), short AS (
      SELECT place, resource, wanted.amount::float8 AS needed, coalesce(held.amount, 0)::float8 AS held
      FROM wanted LEFT JOIN held USING (resource) WHERE ${isHolding(from)} AND coalesce(held.amount, 0) < wanted.amount
    ), moved AS (
      SELECT * FROM wanted WHERE NOT EXISTS (SELECT FROM short)
    ), debit AS (
      UPDATE "LedgerBalance" balance SET amount = balance.amount - moved.amount
      FROM moved WHERE account = ${from} AND balance.resource = moved.resource
    ), credit AS (
      INSERT INTO "LedgerBalance" AS balance (account, resource, amount)
      SELECT ${to}, resource, amount FROM moved WHERE ${isHolding(to)} ORDER BY resource
      ON CONFLICT (account, resource) DO UPDATE SET amount = balance.amount + excluded.amount
    ), entry AS (
      INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
      SELECT ${from}, ${to}, resource, amount, ${reason}, ${new Date(now)} FROM moved ORDER BY place
    )
    SELECT resource, needed, held FROM short ORDER BY place LIMIT 1`;
  if (short) throw refuse("common.notEnough", short);
}
