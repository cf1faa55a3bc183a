import { build } from "esbuild";
import type { Plugin } from "vitest/config";

/**
 * Vitest turns each use of an import into a getter call, which makes a match ten times slower.
 * This hands it the engine as one module, the way the game's threads load it.
 */
export function bundledEngine(): Plugin {
  return {
    name: "bundled-engine",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith("/lib/match/engine/index.ts")) return null;
      const { outputFiles, metafile } = await build({
        entryPoints: [id],
        bundle: true,
        format: "esm",
        external: ["zod"],
        sourcemap: "inline",
        metafile: true,
        write: false,
      });
      for (const file of Object.keys(metafile.inputs)) this.addWatchFile(`${process.cwd()}/${file}`);
      return outputFiles[0]?.text;
    },
  };
}
