import { randomBytes } from "node:crypto";
import { withConnection } from "@/server/database/connection";

/** An empty database of its own on a PostgreSQL server, so that nothing already there is touched. */
export async function createScratchDatabase(server: string): Promise<{ url: string; drop(): Promise<unknown> }> {
  const name = `banda_test_${randomBytes(6).toString("hex")}`;
  const run = (sql: string): Promise<unknown> => withConnection(server, (client) => client.query(sql));
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}
