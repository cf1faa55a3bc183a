// npm runs this after every install in the checkout, and before it packs or installs the checkout as a package.
import { existsSync } from "node:fs";
import path from "node:path";
import { root } from "./root.mjs";
import { buildPages, generateClient, isInstalled, prepareServer } from "./steps.mjs";

const { env } = process;
const isForPackage =
  ["pack", "publish", "link"].includes(env.npm_command) ||
  env.npm_config_global === "true" ||
  // An install from git starts in another project, and clones this one into npm's cache.
  (env.npm_config_local_prefix ?? root) !== root;

if (isForPackage) {
  await prepareServer();
  await buildPages();
  // Turbopack reaches a package that it leaves out, such as a native one, by a link there, which packing would lose.
  if (existsSync(path.join(root, ".next/node_modules"))) {
    console.error("The pages use a package that is not bundled: see .next/node_modules. Reach it through the runtime.");
    process.exit(1);
  }
} else if (isInstalled()) {
  await generateClient();
}
