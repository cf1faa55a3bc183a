import pg from "pg";
import { messageOf, PlainError } from "../plain-error";

const CONNECT_TIMEOUT_MS = 5_000;

/** Runs `work` on a connection of its own. Closing it rolls back whatever `work` left uncommitted. */
export async function withConnection<T>(databaseUrl: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also rejects the query under way, which is where it is reported.
  client.on("error", () => undefined);
  await client.connect().catch((error: unknown) => {
    throw new PlainError(`Cannot reach the database (check DATABASE_URL): ${messageOf(error)}`);
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
