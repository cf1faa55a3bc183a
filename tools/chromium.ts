import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const HEADLESS_SHELL = "chromium-headless-shell";

/**
 * Chromium by CHROMIUM_PATH or on PATH. With neither, Playwright uses its own, or says how to install it.
 * The headless shell is lighter and comes first, unless `whole` asks for a browser that can install apps.
 */
export function findChromium({ whole = false } = {}): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = whole ? NAMES : [HEADLESS_SHELL, ...NAMES];
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}
