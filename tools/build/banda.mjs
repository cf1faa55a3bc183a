// The `banda` program in a checkout: brings the build up to date, then runs it in this process, where signals reach it.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./root.mjs";
import { buildPages, prepareServer } from "./steps.mjs";

// npm cannot pass on a kill -9, so notice being orphaned.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid), 250).unref();
}

await prepareServer();
const { main } = await import(pathToFileURL(path.join(root, "dist/server/cli.js")).href);
await main(process.argv.slice(2), { buildPages });
