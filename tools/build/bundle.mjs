import { root } from "./root.mjs";

const entries = {
  bin: "server/bin.ts",
  cli: "server/cli.ts",
  dev: "server/dev.ts",
  database: "server/database/main.ts",
  sidecar: "server/sidecar.ts",
  worker: "server/worker.ts",
  thread: "server/thread.ts",
};

/** What every launcher starts. */
export const children = ["database", "sidecar", "worker", "thread"];

/** How esbuild turns the named entries into JavaScript files in `outdir`. */
export function bundleOptions(outdir, names) {
  return {
    absWorkingDir: root,
    entryPoints: names.map((name) => ({ in: entries[name], out: name })),
    outdir,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "error",
  };
}
