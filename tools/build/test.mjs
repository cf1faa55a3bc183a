import { runNode } from "./run.mjs";
import { buildPages, prepareServer } from "./steps.mjs";

const env = { NODE_ENV: "test" };

await prepareServer();
await runNode(["node_modules/vitest/vitest.mjs", "run"], { env });
await buildPages();
await runNode(["node_modules/@playwright/test/cli.js", "test"], { env });
