import type { Db } from "../db";
import type { Resource, Stock } from "../rules/resources";
import type { Holding } from "./accounts";

export async function balanceOf(db: Db, account: Holding): Promise<Stock> {
  const rows = await db.$queryRaw<{ resource: Resource; amount: number }[]>`
    SELECT resource, amount::float8 FROM "LedgerBalance" WHERE account = ${account}`;
  const held = (resource: Resource): number => rows.find((row) => row.resource === resource)?.amount ?? 0;
  return { gold: held("gold"), turkey: held("turkey"), coffee: held("coffee"), corn: held("corn") };
}
