import { hash } from "@node-rs/argon2";
import { beginCareer, openCareer } from "@/lib/career";
import { clubFounded } from "@/lib/clubs";
import { game, prepareWorld } from "@/lib/game";
import { defineHandler, type Runtime } from "@/lib/platform";
import { ask } from "@/lib/platform/command/ask";
import { execute } from "@/lib/platform/command/execute";
import { named } from "@/lib/platform/command/lookup";
import { readConfig } from "@/lib/platform/config";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { DAY, realInstant } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import type { Division } from "@/lib/squad/rules/balance";
import { addPerson, clubOf, emailOf, visit } from "../sim/world/bots/visit";
import { runUntil } from "../sim/world/fast-clock";
import { openJournal } from "../sim/world/journal";
import type { Venue } from "../sim/world/play";
import { joinLate, withShortCuts } from "../sim/world/short-cuts";
import type { Coach } from "./scenarios";

export interface Person extends Coach {
  readonly clubId: string;
}

/** A world that began in the past, on a clock that stands still until it is moved. */
export interface Stage {
  readonly runtime: Runtime;
  readonly random: Random;
  /** With a `bot`, the simulation's bot of that number plays the club while days pass. */
  join(name: string, part: string, bot?: number): Promise<Person>;
  passTo(age: number, computerTurnHours: number): Promise<void>;
}

export interface WorldScenario {
  readonly summary: string;
  /** The world's age when it is handed over. */
  readonly age: number;
  readonly computerClubs: number;
  /** Where careers begin. */
  readonly division: Division;
  play(stage: Stage): Promise<void>;
}

function personIn(runtime: Runtime, caller: { accountId: string; clubId: string }): Person {
  const send = (name: string, input = {}): unknown => execute(runtime, named(game.commands, name), caller, input);
  const see = (name: string, input = {}): unknown => ask(runtime, named(game.queries, name), caller, input);
  return { clubId: caller.clubId, do: send as Coach["do"], ask: see as Coach["ask"] };
}

/** Plays a world up to the present, and leaves nothing of the simulation in it. It answers with who is who. */
export async function stageWorld(
  { age, computerClubs, division, play }: WorldScenario,
  { seed, password }: { seed: string; password: string },
  { url, threadFile, isPostgres }: Venue,
): Promise<string[]> {
  const start = Date.now() - age;
  let now = start;
  const config = readConfig({
    WORLD_SEED: seed,
    COMPUTER_CLUBS: String(computerClubs),
    RATE_LIMIT_SCALE: "1000",
    LOG_LEVEL: "silent",
    ...(isPostgres && { DATABASE_URL: url }),
  });
  const begin = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
    if (!isComputer) await openCareer(context, clubId, division);
  });
  const handlers = game.handlers.map((handler) => (handler === beginCareer ? begin : handler));
  const played = { ...game, handlers, jobs: [...withShortCuts(game.jobs), visit] };
  const clock = { now: () => realInstant(now) };
  const runtime = {
    ...(await openRuntime({ config, databaseUrl: url, threadFile, clock, game: played })),
    secret: seed,
  };
  const [{ db }, passwordHash, people] = [runtime, await hash(password), [] as string[]];

  const join: Stage["join"] = async (name, part, bot) => {
    await addPerson(runtime, name, bot);
    const { id: accountId } = await db.account.update({ where: { email: emailOf(name) }, data: { passwordHash } });
    people.push(`${emailOf(name)}: ${part}`);
    return personIn(runtime, { accountId, clubId: clubOf(runtime, name) });
  };
  const passTo: Stage["passTo"] = async (until, computerTurnHours) => {
    const paced = { ...runtime, config: { ...config, computerTurnHours } };
    while (now < start + until) {
      await runUntil(paced, Math.min(now + DAY, start + until), (time) => (now = Math.max(now, time)));
      await db.$executeRaw`VACUUM "Job", "LedgerBalance", "Building", "Ground", "Garrison", "March", "Player"`;
    }
  };

  try {
    await openJournal(db, seed);
    await prepareWorld(runtime);
    await play({ runtime, random: seededRandom("scenario", seed), join, passTo });
    // The game knows neither job: the bots leave, and the recruits whom a short cut held back join now.
    await db.job.deleteMany({ where: { name: visit.name } });
    await db.job.updateMany({
      where: { name: joinLate.name },
      data: { dueAt: new Date(now), worldDueAt: now - start },
    });
    await runUntil(runtime, now, () => undefined);
    const problems = await auditLedger(db);
    if (problems.length > 0) throw new Error(`The ledger does not add up: ${JSON.stringify(problems)}`);
    return people;
  } finally {
    await runtime.close();
  }
}
