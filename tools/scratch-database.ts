import { randomBytes } from "node:crypto";
import { withConnection } from "@/server/database/connection";

/**
 * An empty database of its own on a PostgreSQL server, so that nothing already there is touched.
 * One that is `keptAs` a name is made only the first time, and never dropped.
 */
export async function createScratchDatabase(
  server: string,
  keptAs?: string,
): Promise<{ url: string; drop(): Promise<unknown> }> {
  const name = keptAs ?? `banda_test_${randomBytes(6).toString("hex")}`;
  const run = (sql: string): Promise<unknown> => withConnection(server, (client) => client.query(sql));
  const found = await withConnection(server, (client) =>
    client.query("SELECT FROM pg_database WHERE datname = $1", [name]),
  );
  if (found.rowCount === 0) await run(`CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: async () => keptAs ?? run(`DROP DATABASE ${name} WITH (FORCE)`) };
}
