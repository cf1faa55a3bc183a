import path from "node:path";
import type pg from "pg";
import { keepBackup } from "../backup/automatic";
import { holdsWorld } from "../backup/catalogue";
import { openBackup } from "../backup/read";
import { restoreBackup } from "../backup/restore";
import { withConnection } from "../database/connection";
import { PlainError } from "../plain-error";
import { readSettings } from "../settings";
import { startEmbeddedDatabase } from "../stored-world";
import type { Run } from "./command";

/** The embedded database needs no such check: a running game holds its folder's lock. */
async function requireNobodyElse(client: pg.Client): Promise<void> {
  const others = await client.query(`
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'`);
  if (others.rowCount) throw new PlainError("Something is connected to that database. Stop the game, then restore.");
}

export const restore: Run = async (shutdown, [file = ""]) => {
  const [config, backup] = [readSettings(), await openBackup(path.resolve(file))];
  if (config.databaseUrl) await withConnection(config.databaseUrl, requireNobodyElse);
  const databaseUrl = config.databaseUrl ?? (await startEmbeddedDatabase(shutdown, config.dataDir));
  if (await withConnection(databaseUrl, holdsWorld)) {
    const kept = await keepBackup({ databaseUrl, dataDir: config.dataDir }, "before-restore");
    console.log(`The world that was there is saved in ${kept}`);
  }
  await restoreBackup(databaseUrl, backup);
  console.log(`The world is restored as it stood at ${backup.madeAt}`);
  await shutdown.exit(0);
};
