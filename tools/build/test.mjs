import { runNode } from "./run.mjs";
import { buildPages, prepareServer } from "./steps.mjs";

const options = { env: { NODE_ENV: "test" }, failsLater: true };

await prepareServer();
await buildPages();
// Each keeps about one core busy, so they run side by side.
await Promise.all([
  runNode(["node_modules/vitest/vitest.mjs", "run", "--reporter=dot"], options),
  runNode(["node_modules/@playwright/test/cli.js", "test"], options),
]);
