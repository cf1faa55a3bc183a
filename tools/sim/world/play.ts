import { careerHandlers } from "@/lib/career";
import { game, prepareWorld } from "@/lib/game";
import type { Runtime } from "@/lib/platform";
import { readConfig } from "@/lib/platform/config";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { DAY, realInstant } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import { UsageError } from "../../program";
import { addPerson, clubOf, visit } from "./bots/visit";
import { census, type Day } from "./census";
import { runUntil } from "./fast-clock";
import { fileDay, filedDays, openJournal, watchArena } from "./journal";
import { withModel } from "./model";
import { withShortCuts } from "./short-cuts";

const START = Date.UTC(2030, 0, 1);

export interface Cast {
  readonly clubs: number;
  readonly computers: number;
  readonly turnHours: number;
  readonly matches: "engine" | "model";
  readonly seed: string;
}

export interface Venue {
  readonly url: string;
  readonly threadFile: string;
  readonly isPostgres?: boolean;
}

async function open(cast: Cast, { url, threadFile, isPostgres }: Venue, clock: Runtime["clock"]): Promise<Runtime> {
  const config = readConfig({
    WORLD_SEED: cast.seed,
    COMPUTER_CLUBS: String(cast.computers),
    COMPUTER_TURN_HOURS: String(cast.turnHours),
    LOG_LEVEL: "silent",
    ...(isPostgres && { DATABASE_URL: url }),
  });
  // Bots play no careers, and founding a league of rivals for each would be most of a short run.
  const handlers = [...game.handlers.filter((handler) => !careerHandlers.includes(handler)), watchArena];
  const played = { ...game, handlers, jobs: [...withShortCuts(game.jobs), visit] };
  const opened = await openRuntime({ config, databaseUrl: url, threadFile, clock, game: played });
  // All that must not be foreseen is drawn from the secret, so a fixed one makes the whole world repeat.
  return {
    ...opened,
    secret: cast.seed,
    threads: cast.matches === "model" ? withModel(opened.threads) : opened.threads,
  };
}

/** Tells of each day as it ends. A database that has been played in goes on from its last job, after the days it holds. */
export async function* playWorld(cast: Cast, days: number, venue: Venue): AsyncGenerator<Day> {
  let now = START;
  const runtime = await open(cast, venue, { now: () => realInstant(now) });
  const { db } = runtime;
  try {
    const begunAs = await openJournal(db, JSON.stringify(cast));
    if (begunAs !== JSON.stringify(cast)) throw new UsageError(`That world was begun with other options: ${begunAs}`);
    const past = await filedDays(db);
    yield* past.slice(0, days);
    const names = Array.from({ length: cast.clubs }, (_, place) => `bot${place + 1}`);
    if (!(await db.club.count({ where: { id: clubOf(runtime, "beginner") } }))) {
      await prepareWorld(runtime);
      for (const [place, name] of names.entries()) await addPerson(runtime, name, place + 1);
      await addPerson(runtime, "beginner");
    }
    const botIds = names.map((name) => clubOf(runtime, name));
    for (let day = past.length + 1; day <= days; day++) {
      await runUntil(runtime, START + day * DAY - 1, (time) => (now = Math.max(now, time)));
      const record = await census(runtime, botIds, clubOf(runtime, "beginner"));
      await fileDay(db, record);
      // A database left to itself would do this in real minutes, which here are weeks.
      await db.$executeRaw`VACUUM "Job", "LedgerBalance", "Building", "Ground", "Garrison", "March", "Player"`;
      yield record;
    }
    const problems = await auditLedger(db);
    if (problems.length > 0) throw new Error(`The ledger does not add up: ${JSON.stringify(problems)}`);
  } finally {
    await runtime.close();
  }
}
