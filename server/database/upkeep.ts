import { messageOf } from "../plain-error";
import { withConnection } from "./connection";

export const UPKEEP_EVERY_MS = 60_000;

/** A table is due at a twentieth of its rows changed, and never for a handful. */
const TABLES_DUE = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 50 + n_live_tup / 20`;

/**
 * PGlite has no background processes, so nothing else reclaims dead rows or keeps the planner's statistics fresh.
 * Each table is a turn of its own at the gateway, which lets the game's queries through in between.
 */
export async function keepUp(databaseUrl: string): Promise<void> {
  await withConnection(databaseUrl, async (client) => {
    await client.query("SELECT pg_stat_force_next_flush()");
    const { rows } = await client.query<{ name: string }>(TABLES_DUE);
    for (const { name } of rows) await client.query(`VACUUM (ANALYZE) ${name}`);
    // This bounds how much has to be replayed after a crash.
    await client.query("CHECKPOINT");
  }).catch((error: unknown) => console.error(`The database's upkeep failed: ${messageOf(error)}`));
}
