import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { embeddedDatabase } from "@/server/database/embedded-process";
import { migrate } from "@/server/database/migrate";
import { packageRoot } from "@/server/paths";
import { bundleOptions } from "./build/bundle.mjs";
import { createScratchDatabase } from "./scratch-database";

interface Database {
  readonly url: string;
  drop(): Promise<unknown>;
}

async function createEmbedded(bundles: string): Promise<Database> {
  const dataDir = await mkdtemp(path.join(tmpdir(), "banda-test-"));
  const database = embeddedDatabase(bundles, dataDir);
  await database.process.start();
  const drop = async (): Promise<void> => {
    await database.process.stop();
    await rm(dataDir, { recursive: true });
  };
  return { url: database.url, drop };
}

/** A migrated database, on a PostgreSQL `server` or else embedded, and the script that a runtime's threads need. */
export async function freshDatabase(
  server?: string,
  keptAs?: string,
): Promise<Database & { bundles: string; threadFile: string }> {
  await mkdir(path.join(packageRoot, "dist"), { recursive: true });
  const bundles = await mkdtemp(path.join(packageRoot, "dist", "test-"));
  await build(bundleOptions(bundles, ["database", "thread"]));

  const database = server ? await createScratchDatabase(server, keptAs) : await createEmbedded(bundles);
  const drop = async (): Promise<void> => {
    await database.drop();
    await rm(bundles, { recursive: true });
  };
  await migrate(database.url).catch(async (error) => {
    await drop();
    throw error;
  });
  return { url: database.url, drop, bundles, threadFile: path.join(bundles, "thread.js") };
}
