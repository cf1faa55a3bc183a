import type { Db } from "../db";
import type { Holding } from "./accounts";

/** Drops the empty balances of holdings that are used once, whose names begin with `prefix`. Their entries stay. */
export async function forgetEmptyHoldings(db: Db, prefix: Holding): Promise<void> {
  await db.ledgerBalance.deleteMany({ where: { account: { startsWith: prefix }, amount: 0 } });
}
