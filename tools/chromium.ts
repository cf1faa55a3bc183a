import { existsSync } from "node:fs";
import path from "node:path";

// The headless shell comes first because it is the lightest.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** Chromium by CHROMIUM_PATH or on PATH. With neither, Playwright uses its own, or says how to install it. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}
