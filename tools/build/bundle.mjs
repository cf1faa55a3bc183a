import { existsSync } from "node:fs";
import path from "node:path";
import { root } from "./root.mjs";

const entries = {
  cli: "server/cli.ts",
  database: "server/database/main.ts",
  sidecar: "server/sidecar.ts",
  worker: "server/worker.ts",
  thread: "server/thread.ts",
};

/** How esbuild turns the entry of each process and thread into JavaScript in `outdir`. */
export function bundleOptions(outdir, names = Object.keys(entries)) {
  return {
    absWorkingDir: root,
    entryPoints: names
      .map((name) => ({ in: entries[name], out: name }))
      .filter((e) => existsSync(path.join(root, e.in))),
    outdir,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    sourcemap: true,
    sourcesContent: false,
    logLevel: "error",
  };
}
