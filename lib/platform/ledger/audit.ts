import type { Db } from "../db";

interface Mismatch {
  readonly account: string;
  readonly resource: string;
  readonly balance: string;
  readonly entries: string;
}

/** A line for each balance that differs from its entries. One statement, so it holds while the game runs. */
export async function auditLedger(db: Db): Promise<string[]> {
  const mismatches = await db.$queryRaw<Mismatch[]>`
    SELECT account, resource, sum(balance)::text AS balance, sum(entry)::text AS entries
    FROM (
      SELECT account, resource, amount AS balance, 0 AS entry FROM "LedgerBalance"
      UNION ALL SELECT account, resource, 0, amount FROM "LedgerOpening"
      UNION ALL SELECT "toAccount", resource, 0, amount FROM "LedgerEntry" WHERE "toAccount" NOT LIKE 'sink:%'
      UNION ALL SELECT "fromAccount", resource, 0, -amount FROM "LedgerEntry" WHERE "fromAccount" NOT LIKE 'source:%'
    ) lines
    GROUP BY account, resource HAVING sum(balance) <> sum(entry)
    ORDER BY account, resource`;
  return mismatches.map(
    ({ account, resource, balance, entries }) =>
      `${account} holds ${balance} ${resource}, but its entries add up to ${entries}`,
  );
}
