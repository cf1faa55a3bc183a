import { defineConfig } from "vitest/config";
import { bundledEngine } from "./test/setup/bundled-engine.ts";

const ignored = ["node_modules", ".next", "dist", "e2e"];
const databaseTests = "**/*.db.test.ts";
// These start an embedded database of their own, so a run on PostgreSQL would only repeat them.
const embeddedOnly = process.env.TEST_DATABASE_URL ? ["server/database/{embedded,gateway}.db.test.ts"] : [];

export default defineConfig({
  plugins: [bundledEngine()],
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // Only a hang should fail on time, however busy the machine is.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Loading the game and warming it up takes seconds, so the files share one process.
    isolate: false,
    tags: [
      { name: "race", description: "Races commands, jobs or workers, which only PostgreSQL really does." },
      { name: "both", description: "Depends on the kind of database, so CI repeats it on the embedded one." },
    ],
    projects: [
      { extends: true, test: { name: "unit", include: ["**/*.test.ts"], exclude: [...ignored, databaseTests] } },
      {
        extends: true,
        test: {
          name: "db",
          include: [databaseTests],
          exclude: [...ignored, ...embeddedOnly],
          globalSetup: "test/setup/database.ts",
          fileParallelism: false,
        },
      },
    ],
  },
});
