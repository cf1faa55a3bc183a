import type { Db } from "../db";
import { DAY } from "../rules/time";

export const ENTRIES_KEPT_FOR = 30 * DAY;

/**
 * Of the `most` earliest entries, replaces those made before `before` with opening balances, and says how many they
 * were. One statement moves them, so an audit meanwhile counts each amount once. Callers must take turns.
 */
export async function foldEntries(db: Db, before: number, most: number): Promise<number> {
  const [{ folded }] = await db.$queryRaw<[{ folded: number }]>`
    WITH old AS (
      DELETE FROM "LedgerEntry" WHERE id = ANY(ARRAY(
        SELECT id FROM (SELECT id, at FROM "LedgerEntry" ORDER BY id LIMIT ${most}) earliest
        WHERE at < ${new Date(before)}))
      RETURNING *
    ), carried AS (
      INSERT INTO "LedgerOpening" AS opening (account, resource, amount, at)
      SELECT account, resource, sum(change), max(at)
      FROM old, LATERAL (VALUES ("toAccount", amount), ("fromAccount", -amount)) side (account, change)
      WHERE account NOT LIKE 'source:%' AND account NOT LIKE 'sink:%'
      GROUP BY account, resource
      ON CONFLICT (account, resource)
      DO UPDATE SET amount = opening.amount + excluded.amount, at = greatest(opening.at, excluded.at)
    )
    SELECT count(*)::int AS folded FROM old`;
  return folded;
}

/** Those of a duel's escrow or of a closed club come to nothing in the end. */
export async function forgetEmptyOpenings(db: Db): Promise<void> {
  await db.ledgerOpening.deleteMany({ where: { amount: 0 } });
}
