import { existsSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/platform/config";
import { holdsWorld } from "./backup/catalogue";
import { withConnection } from "./database/connection";
import { embeddedDatabase } from "./database/embedded-process";
import { bundles } from "./paths";
import { PlainError } from "./plain-error";
import type { Shutdown } from "./processes/shutdown";

export async function startEmbeddedDatabase(shutdown: Shutdown, dataDir: string): Promise<string> {
  const database = embeddedDatabase(bundles, dataDir);
  shutdown.defer(() => database.process.stop());
  await database.process.start();
  return database.url;
}

/** Goes through the running game's gateway if there is one, and otherwise opens the database itself. */
async function reachEmbeddedDatabase(shutdown: Shutdown, dataDir: string): Promise<string> {
  if (!existsSync(path.join(dataDir, "database"))) {
    throw new PlainError(`There is no world in ${dataDir}. Check DATA_DIR, or set DATABASE_URL.`);
  }
  const { url } = embeddedDatabase(bundles, dataDir);
  const isServed = await withConnection(url, async () => true).catch(() => false);
  return isServed ? url : startEmbeddedDatabase(shutdown, dataDir);
}

/** The address of the database that holds the world, whether or not the game is running. */
export async function reachWorld(shutdown: Shutdown, config: Config): Promise<string> {
  const databaseUrl = config.databaseUrl ?? (await reachEmbeddedDatabase(shutdown, config.dataDir));
  if (!(await withConnection(databaseUrl, holdsWorld)))
    throw new PlainError("That database holds no world. Check DATABASE_URL.");
  return databaseUrl;
}
