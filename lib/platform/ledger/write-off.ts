import type { Context } from "../context";

/** Empties, into a sink, every holding that is named after one of these things: such as `till:ID/shop`. */
export async function writeOff({ db, now }: Context, ids: readonly string[]): Promise<void> {
  await db.$write`
    WITH emptied AS (
      DELETE FROM "LedgerBalance" WHERE regexp_split_to_array(account, '[:/]') && ${ids}::text[] RETURNING *
    )
    INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
    SELECT account, 'sink:closedClubs', resource, amount, 'clubClosed', ${new Date(now)} FROM emptied WHERE amount > 0`;
}
