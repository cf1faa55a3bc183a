import type { Runtime } from "@/lib/platform/runtime";

/** The runtime that the launcher shared. Pages reach commands and queries through it, and bundle none of them. */
export function runtime(): Runtime {
  if (!globalThis.bandaRuntime) throw new Error("Pages need the game's own server: use `npm start` or `npm run dev`.");
  return globalThis.bandaRuntime;
}
