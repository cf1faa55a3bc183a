import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { embeddedDatabase } from "@/server/database/embedded-process";
import { migrate } from "@/server/database/migrate";
import { packageRoot } from "@/server/paths";
import { bundleOptions } from "@/tools/build/bundle.mjs";
import { createScratchDatabase } from "@/tools/scratch-database";

declare module "vitest" {
  interface ProvidedContext {
    databaseUrl: string;
    threadFile: string;
    /** The folder that holds the bundled entry of the embedded database. */
    bundles: string;
  }
}

/** Gives the `db` tests a freshly migrated database: on TEST_DATABASE_URL's server, or else the embedded one. */
export default async function setup(project: TestProject) {
  await mkdir(path.join(packageRoot, "dist"), { recursive: true });
  const bundles = await mkdtemp(path.join(packageRoot, "dist", "test-"));
  await build(bundleOptions(bundles, ["database", "thread"]));

  const server = process.env.TEST_DATABASE_URL;
  const database = server ? await createScratchDatabase(server) : await createEmbedded(bundles);
  const teardown = async () => {
    await database.drop();
    await rm(bundles, { recursive: true });
  };
  await migrate(database.url).catch(async (error) => {
    await teardown();
    throw error;
  });

  project.provide("databaseUrl", database.url);
  project.provide("threadFile", path.join(bundles, "thread.js"));
  project.provide("bundles", bundles);
  return teardown;
}

async function createEmbedded(bundles: string) {
  const dataDir = await mkdtemp(path.join(tmpdir(), "banda-test-"));
  const database = embeddedDatabase(bundles, dataDir);
  await database.process.start();
  const drop = async () => {
    await database.process.stop();
    await rm(dataDir, { recursive: true });
  };
  return { url: database.url, drop };
}
