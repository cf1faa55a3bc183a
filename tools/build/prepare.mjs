// npm runs this after every install in the checkout, and before it packs or installs the checkout as a package.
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
  await buildPages("webpack");
} else if (isInstalled()) {
  await generateClient();
}
