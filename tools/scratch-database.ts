import { randomBytes } from "node:crypto";
import pg from "pg";
import { withConnection } from "@/server/database/connection";

export interface ScratchDatabase {
  readonly url: string;
  drop(): Promise<unknown>;
  /** Instead of dropping it. Nobody may be connected. */
  keepAs(name: string): Promise<unknown>;
}

/**
 * A database of its own on a PostgreSQL server, so that nothing already there is touched: empty, or a copy of another.
 * One that is `keptAs` a name is made only the first time, and never dropped.
 */
export async function createScratchDatabase(
  server: string,
  keptAs?: string,
  copyOf = "template1",
): Promise<ScratchDatabase> {
  const name = keptAs ?? `banda_test_${randomBytes(6).toString("hex")}`;
  const run = (sql: string): Promise<unknown> => withConnection(server, (client) => client.query(sql));
  if (!(await databaseExists(server, name)))
    await run(`CREATE DATABASE ${name} TEMPLATE ${pg.escapeIdentifier(copyOf)}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    url: url.href,
    drop: async () => keptAs ?? run(`DROP DATABASE ${name} WITH (FORCE)`),
    keepAs: (kept) => run(`ALTER DATABASE ${name} RENAME TO ${pg.escapeIdentifier(kept)}`),
  };
}

export async function databaseExists(server: string, name: string): Promise<boolean> {
  const found = await withConnection(server, (client) =>
    client.query("SELECT FROM pg_database WHERE datname = $1", [name]),
  );
  return found.rowCount === 1;
}
