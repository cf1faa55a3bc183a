import { runNode } from "./run.mjs";
import { buildPages, prepareServer } from "./steps.mjs";

const env = { NODE_ENV: "test" };

await prepareServer();
await buildPages();
// Each keeps about one core busy, so they run side by side.
await Promise.all([
  runNode(["node_modules/vitest/vitest.mjs", "run", "--reporter=dot"], { env }),
  runNode(["node_modules/@playwright/test/cli.js", "test"], { env }),
]);
