import { existsSync } from "node:fs";
import path from "node:path";

function packageRootAbove(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, "package.json")) || parent === folder ? folder : packageRootAbove(parent);
}

/** The checkout or the installed package, whether this file runs from source or from a bundle. */
export const packageRoot = packageRootAbove(import.meta.dirname);

/** The entries are bundled side by side, so each finds the others in its own folder. */
export const bundles = import.meta.dirname;
