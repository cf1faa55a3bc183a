import { careerHandlers } from "@/lib/career";
import { game, prepareWorld } from "@/lib/game";
import { readConfig } from "@/lib/platform/config";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { DAY, realInstant } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import { addPerson, visit } from "./bots";
import { census, type Day } from "./census";
import { runFor } from "./fast-clock";

const START = Date.UTC(2030, 0, 1);

export interface Cast {
  readonly clubs: number;
  readonly computers: number;
  readonly days: number;
  readonly seed: string;
}

/** Plays a world in an empty database, and tells of each day as it ends. */
export async function* playWorld(cast: Cast, database: { url: string; threadFile: string }): AsyncGenerator<Day> {
  let now = START;
  const settings = { WORLD_SEED: cast.seed, COMPUTER_CLUBS: String(cast.computers), LOG_LEVEL: "silent" };
  // Bots play no careers, and founding a league of rivals for each would be most of a short run.
  const handlers = game.handlers.filter((handler) => !careerHandlers.includes(handler));
  const opened = await openRuntime({
    config: readConfig(settings),
    databaseUrl: database.url,
    threadFile: database.threadFile,
    clock: { now: () => realInstant(now) },
    game: { ...game, handlers, jobs: [...game.jobs, visit] },
  });
  // All that must not be foreseen is drawn from the secret, so a fixed one makes the whole world repeat.
  const runtime = { ...opened, secret: cast.seed };
  try {
    await prepareWorld(runtime);
    for (let bot = 1; bot <= cast.clubs; bot++) await addPerson(runtime, `bot${bot}`, { plays: true });
    const beginnerId = await addPerson(runtime, "beginner", { plays: false });
    for (let day = 1; day <= cast.days; day++) {
      await runFor(runtime, START + day * DAY - 1 - now, (milliseconds) => (now += milliseconds));
      yield await census(runtime, beginnerId);
    }
    const problems = await auditLedger(runtime.db);
    if (problems.length > 0) throw new Error(`The ledger does not add up: ${JSON.stringify(problems)}`);
  } finally {
    await runtime.close();
  }
}
