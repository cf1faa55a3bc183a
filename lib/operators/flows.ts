import type { Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { DAY } from "@/lib/platform/rules/time";
import type { Flow } from "./rules/census";
import { ECONOMY_DAYS } from "./rules/limits";

export const firstDayShown = (now: number): number => Math.floor(now / DAY) - ECONOMY_DAYS + 1;

/** The flows of the days that are shown and have not been summed up yet, from the ledger itself. */
const unsummed = (now: number): Prisma.Sql => Prisma.sql`
  SELECT floor(extract(epoch FROM at) / 86400)::int AS day, account, resource, sum(amount)::float8 AS amount
  FROM "LedgerEntry", unnest(ARRAY["fromAccount", "toAccount"]) account
  WHERE at >= (SELECT to_timestamp(greatest(max(day) + 1, ${firstDayShown(now)}::int) * 86400.0) FROM "DailyFlow")
    AND (account LIKE 'source:%' OR account LIKE 'sink:%')
  GROUP BY 1, 2, 3`;

export function loadFlows(db: Db, now: number): Promise<Flow[]> {
  return db.$queryRaw`
    SELECT day, account, resource, amount FROM "DailyFlow" WHERE day >= ${firstDayShown(now)} UNION ALL ${unsummed(now)}`;
}

/** Stores the flows of the days that are over, and forgets those no longer shown. */
export async function sumUpFlows(db: Db, now: number): Promise<void> {
  await db.$write`
    WITH forgotten AS (DELETE FROM "DailyFlow" WHERE day < ${firstDayShown(now)})
    INSERT INTO "DailyFlow" (day, account, resource, amount)
    SELECT * FROM (${unsummed(now)}) flow WHERE day < ${Math.floor(now / DAY)}`;
}
