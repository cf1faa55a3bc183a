import { existsSync } from "node:fs";
import path from "node:path";
import { pino } from "pino";
import { connect } from "@/lib/platform/db";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { withConnection } from "../database/connection";
import { embeddedDatabase } from "../database/embedded-process";
import { bundles, readSettings } from "../game-runtime";
import { PlainError } from "../plain-error";
import type { Shutdown } from "../processes/shutdown";

export async function audit(shutdown: Shutdown): Promise<void> {
  const config = readSettings();
  const databaseUrl = config.databaseUrl ?? (await reachEmbeddedDatabase(shutdown, config.dataDir));
  const world = await withConnection(databaseUrl, (client) =>
    client.query(`SELECT FROM pg_tables WHERE tablename = 'World'`),
  );
  if (world.rowCount === 0) throw new PlainError("That database holds no world. Check DATABASE_URL.");

  const db = connect(databaseUrl, pino({ level: config.logLevel }));
  shutdown.defer(() => db.$disconnect());
  const problems = await auditLedger(db);
  console.log(problems.length === 0 ? "The ledger is sound: every balance equals its entries." : problems.join("\n"));
  await shutdown.exit(problems.length === 0 ? 0 : 1);
}

/** Goes through the running game's gateway if there is one, and otherwise opens the database itself. */
async function reachEmbeddedDatabase(shutdown: Shutdown, dataDir: string): Promise<string> {
  if (!existsSync(path.join(dataDir, "database"))) {
    throw new PlainError(`There is no world in ${dataDir}. Check DATA_DIR, or set DATABASE_URL.`);
  }
  const database = embeddedDatabase(bundles, dataDir);
  const isServed = await withConnection(database.url, async () => true).catch(() => false);
  if (!isServed) {
    shutdown.defer(() => database.process.stop());
    await database.process.start();
  }
  return database.url;
}
