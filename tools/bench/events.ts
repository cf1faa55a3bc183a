import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { careerHandlers } from "@/lib/career";
import { ALERT_TIME } from "@/lib/duels/rules/play/balance";
import { BEGINNERS_PROTECTION } from "@/lib/duels/rules/truce/balance";
import { game } from "@/lib/game";
import { groundSubject } from "@/lib/ground";
import { transact, type Runtime } from "@/lib/platform";
import { execute } from "@/lib/platform/command/execute";
import { named } from "@/lib/platform/command/lookup";
import { readConfig } from "@/lib/platform/config";
import { lanesOf, runReadyJobs } from "@/lib/platform/jobs/worker";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { seededRandom } from "@/lib/platform/rules/random";
import { after, HOUR, realInstant, SECOND } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import { grantSupporters, sendMarch } from "@/lib/world";
import { withConnection } from "@/server/database/connection";
import { freshDatabase } from "../fresh-database";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { GAME_OPTIONS, interruption } from "./running-game";
import { fillWorld, HOSTS, VISITORS } from "./warring-world";

const ON_THE_ROAD = 3 * HOUR;

interface Stage {
  readonly runtime: Runtime;
  pass(milliseconds: number): void;
}

async function foundClub(runtime: Runtime, name: string): Promise<{ accountId: string; clubId: string }> {
  const act = (command: string, caller: object, input: object): Promise<{ id: string }> =>
    execute(runtime, named(game.commands, command), caller, input) as Promise<{ id: string }>;
  const { id: accountId } = await act("account.create", {}, { name, email: `${name}@example.org`, password: name });
  const { id: clubId } = await act("club.found", { accountId }, { managerName: name, clubName: name });
  return { accountId, clubId };
}

async function drain(runtime: Runtime): Promise<void> {
  while ((await runReadyJobs(runtime, lanesOf(runtime))) > 0);
  const failed = await runtime.db.job.findFirst({ where: { attempts: { gt: 0 } } });
  if (failed) throw new Error(`${failed.name} failed: ${failed.lastError}`);
}

/** Sends an away day for each pair, all due in one second, and times the queue from then until nothing is left. */
async function timeArrivals({ runtime, pass }: Stage, pairs: readonly (readonly [string, string])[]): Promise<number> {
  await drain(runtime);
  const reportsBefore = await runtime.db.awayReport.count();
  for (const [index, [clubId, toSiteId]] of pairs.entries()) {
    await transact(runtime, [groundSubject(clubId), groundSubject(toSiteId)], (context) => {
      const arrivesAt = after(context.worldNow, ON_THE_ROAD + (index % SECOND));
      return sendMarch(context, {
        clubId,
        fromSiteId: clubId,
        toSiteId,
        mission: "attack",
        troops: VISITORS,
        arrivesAt,
      });
    });
  }
  await runtime.db.$executeRaw`ANALYZE`;
  pass(ON_THE_ROAD + SECOND + ALERT_TIME);
  const start = performance.now();
  await drain(runtime);
  const seconds = (performance.now() - start) / SECOND;
  const contests = (await runtime.db.awayReport.count()) - reportsBefore;
  const unfinished = await runtime.db.march.count({ where: { leg: { in: ["out", "there"] } } });
  if (contests !== pairs.length || unfinished > 0) throw new Error(`${contests} contests, ${unfinished} unfinished`);
  return seconds;
}

/** Whole clubs with squads, each second one visiting the home of the one before. */
async function withMatches(stage: Stage, matches: number): Promise<number> {
  const { runtime } = stage;
  const pairs: [string, string][] = [];
  for (let match = 1; match <= matches; match++) {
    const pair = [await foundClub(runtime, `visitors${match}`), await foundClub(runtime, `the-hosts${match}`)] as const;
    pairs.push([pair[0].clubId, pair[1].clubId]);
  }
  stage.pass(BEGINNERS_PROTECTION);
  for (const [visitorId, hostId] of pairs) {
    await transact(runtime, [groundSubject(visitorId), groundSubject(hostId)], async (context) => {
      await grantSupporters(context, visitorId, VISITORS);
      await grantSupporters(context, hostId, HOSTS);
    });
  }
  return timeArrivals(stage, pairs);
}

/** Every club visits a satellite of another alliance, drawn by lot, so some are visited several times. */
async function withoutMatches(stage: Stage, arrivals: number): Promise<number> {
  const { runtime } = stage;
  const clubs = Math.max(arrivals, 2 * MAX_MEMBERS);
  const founder = await foundClub(runtime, "benchmark");
  await execute(runtime, named(game.commands, "alliance.found"), founder, { name: "Benchmark", tag: "BNCH" });
  await withConnection(runtime.databaseUrl, (client) => fillWorld(client, clubs));
  stage.pass(BEGINNERS_PROTECTION);
  const random = seededRandom("events");
  const rivalOf = (index: number): number => (index + random.int(MAX_MEMBERS, clubs - MAX_MEMBERS)) % clubs;
  const pairs = Array.from({ length: arrivals }, (_, at) => [`club${at + 1}`, `satellite${rivalOf(at) + 1}`] as const);
  return timeArrivals(stage, pairs);
}

/** One worker in this process, on a clock that stands still until it is moved. */
async function inNewWorld(postgres: string | undefined, work: (stage: Stage) => Promise<number>): Promise<number> {
  const database = await freshDatabase(postgres);
  let now = Date.now();
  const settings = { COMPUTER_CLUBS: "0", RATE_LIMIT_SCALE: "1000", LOG_LEVEL: "error" };
  try {
    const runtime = await openRuntime({
      config: readConfig({ ...settings, ...(postgres && { DATABASE_URL: database.url }) }),
      databaseUrl: database.url,
      threadFile: database.threadFile,
      clock: { now: () => realInstant(now) },
      game: { ...game, handlers: game.handlers.filter((handler) => !careerHandlers.includes(handler)) },
    });
    try {
      const seconds = await Promise.race([
        work({ runtime, pass: (milliseconds) => (now += milliseconds) }),
        interruption(),
      ]);
      if ((await auditLedger(runtime.db)).length > 0) throw new Error("The ledger does not add up");
      return seconds;
    } finally {
      await runtime.close();
    }
  } finally {
    await database.drop();
  }
}

export const events: Subcommand = {
  usage: "events [--arrivals 2400] [--matches 24] [--postgres SERVER_URL] [--json]",
  summary: "Times one worker clearing away days that are due in the same second, without matches and with them.",
  async run(args) {
    const counts = {
      arrivals: { type: "string", default: "2400" },
      matches: { type: "string", default: "24" },
    } as const;
    const options = readOptions(args, { ...GAME_OPTIONS, ...counts });
    const arrivals = wholeNumber("arrivals", options.arrivals, 1, 10_000);
    const matches = wholeNumber("matches", options.matches, 1, 1000);
    const seconds = await inNewWorld(options.postgres, (stage) => withoutMatches(stage, arrivals));
    const matchSeconds = await inNewWorld(options.postgres, (stage) => withMatches(stage, matches));
    const rounded = (figure: number): number => Number(figure.toFixed(1));
    const figures = {
      database: options.postgres ? "postgresql" : "embedded",
      arrivals,
      seconds: rounded(seconds),
      arrivalsASecond: rounded(arrivals / seconds),
      matches,
      matchSeconds: rounded(matchSeconds),
      matchesASecond: rounded(matches / matchSeconds),
    };
    if (options.json) console.log(JSON.stringify(figures));
    else console.table(figures);
  },
};
