import { existsSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/platform/config";
import { isGameError } from "@/lib/platform/errors";
import { describeError } from "@/lib/platform/failure";
import type { Runtime } from "@/lib/platform/runtime";
import { holdsWorld } from "./backup/catalogue";
import { withConnection } from "./database/connection";
import { embeddedDatabase } from "./database/embedded-process";
import { isBehind } from "./database/migrate";
import { bundles, openGameRuntime, readSettings } from "./game-runtime";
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

/** Runs one of the operator's commands on the world, prints what it has to say, and exits. */
export async function inWorld(shutdown: Shutdown, work: (runtime: Runtime) => Promise<string>): Promise<void> {
  const config = readSettings();
  const databaseUrl = await reachWorld(shutdown, config);
  if (await withConnection(databaseUrl, isBehind)) {
    throw new PlainError('This world is from an older Banda. Run "banda start" once to update it.');
  }
  const runtime = await openGameRuntime(config, databaseUrl);
  shutdown.defer(() => runtime.close());
  try {
    console.log(await work(runtime));
  } catch (error) {
    throw isGameError(error) ? new PlainError(describeError(error, "en").message) : error;
  }
  await shutdown.exit(0);
}
