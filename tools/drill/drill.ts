import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { SECOND } from "@/lib/platform/rules/time";
import { buildGame, interruption } from "../bench/running-game";
import { program, type GameServer } from "../game-server";

const PATIENCE_MS = 60 * SECOND;
const LOOK_EVERY_MS = 100;

/** Names something to stop when the drill ends, last first. */
export type Defer = (step: () => unknown) => void;

export async function runDrill(work: (defer: Defer) => Promise<void>): Promise<void> {
  buildGame();
  const steps: (() => unknown)[] = [];
  try {
    await Promise.race([work((step) => steps.push(step)), interruption()]);
  } finally {
    for (const step of steps.reverse()) await Promise.resolve().then(step).catch(console.error);
  }
}

export function scratchFolder(defer: Defer, within = tmpdir()): string {
  const folder = mkdtempSync(path.join(within, "banda-drill-"));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits for the first truthy answer. */
export async function until<T>(
  what: string,
  look: () => T | Promise<T>,
  everyMs = LOOK_EVERY_MS,
): Promise<NonNullable<T>> {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await pause(everyMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited ${PATIENCE_MS / SECOND} seconds in vain until ${what}`);
}

export function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Runs `banda audit`, and throws if it finds anything. */
export function audit({ settings }: GameServer): void {
  const env = { ...settings, NODE_ENV: "production" as const };
  execFileSync(process.execPath, [program, "audit"], { env, stdio: ["ignore", process.stderr, process.stderr] });
}
