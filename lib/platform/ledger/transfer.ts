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

function movesOf({ from, to, amounts, reason }: Transfer): object[] {
  const parties = { giver: from, taker: to, reason, debits: isHolding(from), credits: isHolding(to) };
  return RESOURCES.flatMap((resource) => {
    const { [resource]: amount = 0 } = amounts;
    if (!Number.isInteger(amount) || amount < 0 || amount > MAX_AMOUNT) {
      throw invalid(resource, "common.badAmount", { max: MAX_AMOUNT });
    }
    return amount === 0 || from === to ? [] : [{ ...parties, resource, amount }];
  });
}

/**
 * The only way that gold or goods move. An entry has a giver and a taker, so the books balance by construction. Any
 * number of transfers are one statement, which moves nothing if a giver didn't already hold all that it is to give.
 */
export async function transfer({ db, now }: Context, ...transfers: readonly Transfer[]): Promise<void> {
  const moves = transfers.flatMap(movesOf).map((move, place) => ({ ...move, place }));
  if (moves.length === 0) return;
  const [short] = await db.$queryRaw<{ resource: Resource; needed: number; held: number }[]>`
    WITH move AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(moves)}::jsonb) AS move(
        place int, giver text, taker text, resource text, amount bigint, reason text, debits boolean, credits boolean)
    ), change AS (
      SELECT account, resource, min(place) AS place, sum(given) AS given, sum(taken - given) AS net FROM (
        SELECT giver AS account, resource, place, amount AS given, 0 AS taken FROM move WHERE debits
        UNION ALL SELECT taker, resource, place, 0, amount FROM move WHERE credits) side
      GROUP BY account, resource ORDER BY account, resource
    ), short AS (
      SELECT * FROM (
        SELECT place, resource, given::float8 AS needed, coalesce((
          SELECT amount FROM "LedgerBalance" balance
          WHERE (balance.account, balance.resource) = (change.account, change.resource) FOR UPDATE), 0)::float8 AS held
        FROM change WHERE given > 0 OFFSET 0) giver
      WHERE held < needed
    ), debit AS (
      UPDATE "LedgerBalance" balance SET amount = balance.amount + net FROM change
      WHERE balance.account = ANY(${transfers.map(({ from }) => from)}::text[]) AND net < 0
        AND (balance.account, balance.resource) = (change.account, change.resource) AND NOT EXISTS (SELECT FROM short)
    ), credit AS (
      INSERT INTO "LedgerBalance" AS balance (account, resource, amount)
      SELECT account, resource, net FROM change WHERE net > 0 AND NOT EXISTS (SELECT FROM short)
      ON CONFLICT (account, resource) DO UPDATE SET amount = balance.amount + excluded.amount
    ), entry AS (
      INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
      SELECT giver, taker, resource, amount, reason, ${new Date(now)} FROM move
      WHERE NOT EXISTS (SELECT FROM short) ORDER BY place
    )
    SELECT resource, needed, held FROM short ORDER BY place LIMIT 1`;
  if (short) throw refuse("common.notEnough", short);
}
