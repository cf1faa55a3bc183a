import { root } from "./root.mjs";

const entries = {
  bin: "server/bin.ts",
  cli: "server/cli.ts",
  dev: "server/dev.ts",
  database: "server/database/main.ts",
  renderer: "server/renderer.ts",
  sidecar: "server/sidecar.ts",
  worker: "server/worker.ts",
  thread: "server/thread.ts",
};

/**
 * These find files of their own at run time, or are seldom needed. Every other package is bundled, because finding and
 * reading its hundreds of files would take a good part of each process's start.
 */
const LOADED_AS_INSTALLED = [
  "next",
  "@electric-sql/pglite",
  "@prisma/client",
  "@node-rs/argon2",
  "piscina",
  "nodemailer",
];

/** What every launcher starts. */
export const children = ["database", "renderer", "sidecar", "worker", "thread"];

/** How esbuild turns the named entries into JavaScript files in `outdir`. */
export function bundleOptions(outdir, names) {
  return {
    absWorkingDir: root,
    entryPoints: names.map((name) => ({ in: entries[name], out: name })),
    outdir,
    bundle: true,
    splitting: true,
    external: LOADED_AS_INSTALLED,
    // The CommonJS packages among the rest expect one.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "error",
  };
}
