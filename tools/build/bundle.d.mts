import type { BuildOptions } from "esbuild";

export function bundleOptions(outdir: string, entries?: string[]): BuildOptions;
