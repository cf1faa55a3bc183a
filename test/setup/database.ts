import type { TestProject } from "vitest/node";
import { freshDatabase } from "@/tools/fresh-database";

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
  const { url, threadFile, bundles, drop } = await freshDatabase(process.env.TEST_DATABASE_URL);
  project.provide("databaseUrl", url);
  project.provide("threadFile", threadFile);
  project.provide("bundles", bundles);
  return drop;
}
