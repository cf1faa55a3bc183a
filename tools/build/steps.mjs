// These run on a fresh clone, so nothing here may import a package until `install` has finished.
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { finishBuiltFiles } from "./built-files.mjs";
import { bundleOptions, children } from "./bundle.mjs";
import { root } from "./root.mjs";
import { run, runNode } from "./run.mjs";
import { whenChanged } from "./stamp.mjs";

const SHARED_SOURCES = ["package-lock.json", "tsconfig.json", "lib", "messages"];
const PAGE_SOURCES = [
  ...SHARED_SOURCES,
  "app",
  "components",
  "public",
  "next.config.mjs",
  "postcss.config.mjs",
  "tools/build/built-files.mjs",
];
const SERVER_SOURCES = [...SHARED_SOURCES, "realtime", "server", "tools/build/bundle.mjs"];

/** Progress goes to standard error, which leaves standard output to the command itself. */
const progress = { stdout: process.stderr };

function lockedPackages(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

export function isInstalled() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  return Object.entries(lockedPackages("package-lock.json")).every(
    ([name, { version, optional, peer }]) => name === "" || optional || peer || installed[name]?.version === version,
  );
}

export async function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Banda needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isInstalled()) return;
  console.error("Installing packages…");
  // No package needs its install script, and Prisma's would download an engine that is never used.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  await run("npm", args, { ...progress, shell: process.platform === "win32" });
}

export function generateClient() {
  return whenChanged({ output: "lib/platform/generated", sources: ["package-lock.json", "prisma/schema"] }, () => {
    console.error("Generating the database client…");
    return runNode(["tools/db/generate.mjs"], progress);
  });
}

function bundleServer() {
  return whenChanged({ output: "dist/server", sources: SERVER_SOURCES }, async () => {
    console.error("Bundling the server…");
    const { build } = await import("esbuild");
    // Shared chunks are named by their content, so those of earlier builds would pile up.
    rmSync(path.join(root, "dist/server"), { recursive: true, force: true });
    await build(bundleOptions("dist/server", ["bin", "cli", ...children])).catch(() => process.exit(1));
  });
}

function makeEmptyDatabase() {
  const [script, output] = ["tools/build/empty-database.mjs", "dist/database"];
  return whenChanged({ output, sources: ["node_modules/@electric-sql/pglite/package.json", script] }, () => {
    console.error("Making an empty database…");
    return runNode([script, output], progress);
  });
}

export function buildPages() {
  return whenChanged({ output: ".next", sources: PAGE_SOURCES }, async () => {
    console.error("Building the pages. This takes a minute or so, and only after a change…");
    const env = { NODE_ENV: "production" };
    await runNode(["node_modules/next/dist/bin/next", "build"], { ...progress, env });
    await finishBuiltFiles();
  });
}

export async function prepareServer() {
  await install();
  await Promise.all([generateClient().then(bundleServer), makeEmptyDatabase()]);
}
