import { pino, type Logger } from "pino";
import { systemClock, type Clock } from "./clock/clock";
import { loadTimeline } from "./clock/timeline-store";
import type { Config } from "./config";
import { connect, type Database } from "./db";
import type { Game } from "./game";
import { createRateLimits, type RateLimits } from "./rate-limit";
import type { Timeline } from "./rules/timeline";
import { createThreads, type Threads } from "./threads";
import { createTurns, type TakeTurn } from "./turns";
import { openWorld, type WorldIdentity } from "./world";

/** All that one process holds. It is passed as an argument, so a test can run several side by side. */
export interface Runtime extends WorldIdentity {
  readonly config: Config;
  readonly databaseUrl: string;
  readonly game: Game;
  readonly db: Database;
  readonly clock: Clock;
  timeline: Timeline;
  readonly limits: RateLimits;
  readonly takeTurn: TakeTurn;
  readonly threads: Threads;
  readonly log: Logger;
  close(): Promise<void>;
}

interface RuntimeOptions {
  readonly config: Config;
  readonly databaseUrl: string;
  readonly game: Game;
  /** The bundled script that threads run. */
  readonly threadFile: string;
  readonly clock?: Clock;
}

declare global {
  var bandaRuntime: Runtime | undefined;
}

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { config, databaseUrl, game, threadFile, clock = systemClock } = options;
  // pino's own stream hangs the process when the disk is full.
  const log = pino({ level: config.logLevel }, process.stdout);
  const db = connect(databaseUrl, log, config.databaseUrl !== undefined);
  const threads = createThreads(threadFile);
  return {
    ...(await db.$transaction((transaction) => openWorld(transaction, config, clock.now()))),
    timeline: await loadTimeline(db),
    limits: createRateLimits(config.rateLimitScale),
    takeTurn: createTurns(),
    config,
    databaseUrl,
    game,
    db,
    clock,
    threads,
    log,
    async close() {
      await threads.close();
      await db.$disconnect();
    },
  };
}

/** Next bundles its modules apart from the server's, so pages find the runtime here. */
export function shareRuntime(runtime: Runtime): void {
  globalThis.bandaRuntime = runtime;
}
