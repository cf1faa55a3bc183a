import type { Db } from "../db";
import type { Resource, Stock } from "../rules/resources";
import type { Holding } from "./accounts";

interface Row {
  readonly resource: Resource;
  readonly amount: number;
}

function toStock(rows: readonly Row[]): Stock {
  const held = (resource: Resource): number => rows.find((row) => row.resource === resource)?.amount ?? 0;
  return { gold: held("gold"), turkey: held("turkey"), coffee: held("coffee"), corn: held("corn") };
}

export async function balanceOf(db: Db, account: Holding): Promise<Stock> {
  return toStock(await db.$queryRaw`SELECT resource, amount::float8 FROM "LedgerBalance" WHERE account = ${account}`);
}

/** The same for many holdings, in one statement. Ask the answer about any of them. */
export async function balancesOf(db: Db, accounts: readonly Holding[]): Promise<(account: Holding) => Stock> {
  const rows = await db.$queryRaw<(Row & { account: Holding })[]>`
    SELECT account, resource, amount::float8 FROM "LedgerBalance" WHERE account = ANY(${[...accounts]}::text[])`;
  return (account) => toStock(rows.filter((row) => row.account === account));
}
