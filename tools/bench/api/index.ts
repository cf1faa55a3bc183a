import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { pino } from "pino";
import type { Socket } from "socket.io-client";
import { z } from "zod";
import { RESCORE_AFTER } from "@/lib/fair-play/rules/balance";
import { connect } from "@/lib/platform/db";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { seededRandom } from "@/lib/platform/rules/random";
import { withConnection } from "@/server/database/connection";
import { readOptions, UsageError, wholeNumber, type Subcommand } from "../../program";
import { databaseExists } from "../../scratch-database";
import { GAME_OPTIONS, refuseServer, withRunningGame, type RunningGame } from "../running-game";
import { Browser } from "./browser";
import { climb, Driver, highestHeld, type Step } from "./drive";
import { mixOf, type Errand } from "./mix";
import { signIn, type Person } from "./people";
import { searchesOf } from "./searches";
import { fillWorld, settleDown } from "./world";

const SOCKETS_AT_ONCE = 20;
/** A few more than the market's share of the pages in the mix. */
const AT_THE_MARKET_ONE_IN = 10;
/** A minute at the rate aimed for. */
const WARM_UP_REQUESTS = 9000;
const BARE = { rate: 600, seconds: 3, steps: 5, warmUp: 2000 };
const MEGABYTE = 1e6;

interface Plan {
  readonly online: number;
  readonly rate: number;
  readonly seconds: number;
  readonly steps: number;
}

interface Figures {
  readonly summary: Record<string, string | number>;
  readonly steps: readonly Step[];
  readonly aloneMs: Record<string, number>;
  readonly troubles: Record<string, number>;
}

async function openSockets(game: RunningGame, people: readonly Person[]): Promise<Socket[]> {
  const sockets: Socket[] = [];
  for (let at = 0; at < people.length; at += SOCKETS_AT_ONCE) {
    sockets.push(...(await Promise.all(people.slice(at, at + SOCKETS_AT_ONCE).map(game.connect))));
  }
  for (const [place, socket] of sockets.entries()) {
    socket.emit("showing", { features: place % AT_THE_MARKET_ONE_IN === 0 ? ["ground", "market"] : ["ground"] });
  }
  return sockets;
}

async function requireSoundWorld({ databaseUrl }: RunningGame): Promise<void> {
  await withConnection(databaseUrl, settleDown);
  const db = connect(databaseUrl, pino());
  const [mismatch] = await auditLedger(db).finally(() => db.$disconnect());
  if (mismatch) throw new Error(mismatch);
}

async function climbBare(driver: Driver, ping: Errand): Promise<Step[]> {
  await driver.warmUp([ping], BARE.warmUp);
  return climb(BARE.rate, BARE.steps, (next) => driver.step([ping], next, BARE.seconds));
}

async function measure(game: RunningGame, { online, rate, seconds, steps: count }: Plan): Promise<Figures> {
  const people = await withConnection(game.databaseUrl, (client) => signIn(client, online));
  const sockets = await openSockets(game, people);
  const [browser, random] = [new Browser(game.url), seededRandom("bench", "api")];
  const [driver, mix] = [new Driver(random), mixOf(browser, people, random)];
  // Meanwhile the worker scores all those who have just arrived.
  await Promise.all([driver.warmUp(mix, WARM_UP_REQUESTS), pause(RESCORE_AFTER)]);
  await withConnection(game.databaseUrl, settleDown);
  const aloneMs = await driver.alone([...mix, ...searchesOf(browser, people, random)]);

  const steps = await climb(rate, count, async (next) => ({
    ...(await driver.step(mix, next, seconds)),
    memoryMb: Math.round(game.memory() / MEGABYTE),
  }));
  const ping = { name: "/api/ping", share: 1, run: () => browser.ping(random.pick(people)) };
  const bareSteps = count > 0 ? await climbBare(driver, ping) : [];
  browser.close();
  await requireSoundWorld(game);
  const summary = {
    database: game.database,
    socketsStillOpen: sockets.filter(({ connected }) => connected).length,
    highestHeld: highestHeld(steps),
    highestHeldByBareRoute: highestHeld(bareSteps),
    memoryMb: Math.max(Math.round(game.memory() / MEGABYTE), ...steps.map(({ memoryMb }) => memoryMb)),
  };
  return { summary, steps, aloneMs, troubles: driver.troubles };
}

function timesIn(file: string): Record<string, number> {
  try {
    return z.object({ aloneMs: z.record(z.string(), z.number()) }).parse(JSON.parse(readFileSync(file, "utf8")))
      .aloneMs;
  } catch {
    throw new UsageError(`--against must name a file that holds what "bench -- api --json" printed, not "${file}".`);
  }
}

/** The name of the database that holds a world of this size, which is filled the first time that it is asked for. */
async function keptWorld(postgres: string | undefined, size: { clubs: number; online: number }): Promise<string> {
  if (postgres === undefined) throw new UsageError("--keep needs --postgres.");
  const keepAs = `banda_bench_${size.clubs}_${size.online}`;
  if (!(await databaseExists(postgres, keepAs).catch(refuseServer))) {
    await withRunningGame({ postgres, keepAs }, (game) => fillWorld(game, size));
  }
  return keepAs;
}

const OPTIONS = {
  ...GAME_OPTIONS,
  clubs: { type: "string", default: "2400" },
  online: { type: "string", default: "2400" },
  rate: { type: "string", default: "150" },
  seconds: { type: "string", default: "15" },
  steps: { type: "string", default: "5" },
  against: { type: "string" },
  keep: { type: "boolean" },
} as const;

export const api: Subcommand = {
  usage:
    "api [--clubs 2400] [--online 2400] [--rate 150] [--seconds 15] [--steps 5] [--against EARLIER.json] [--postgres SERVER_URL [--keep]] [--json]",
  summary: "Starts a full world, plays pages, queries and commands at it, and finds the highest rate that it holds.",
  async run(args) {
    const options = readOptions(args, OPTIONS);
    const clubs = wholeNumber("clubs", options.clubs, 200, 50_000);
    const plan = {
      online: Math.min(clubs, wholeNumber("online", options.online, 200, 50_000)),
      rate: wholeNumber("rate", options.rate, 1, 10_000),
      seconds: wholeNumber("seconds", options.seconds, 1, 3600),
      steps: wholeNumber("steps", options.steps, 0, 20),
    };
    const earlier = options.against === undefined ? undefined : timesIn(options.against);
    const copyOf = options.keep ? await keptWorld(options.postgres, { clubs, ...plan }) : undefined;
    const loadBefore = Number(loadavg()[0]?.toFixed(1));
    const settings = { TRUSTED_PROXIES: "127.0.0.1" };
    const { summary, ...details } = await withRunningGame({ ...options, settings, copyOf }, async (game) => {
      if (!copyOf) await fillWorld(game, { clubs, ...plan });
      return measure(game, plan);
    });
    const ratios = Object.entries(details.aloneMs).flatMap(([name, ms]) =>
      earlier?.[name] ? [[name, Number((ms / earlier[name]).toFixed(1))] as const] : [],
    );
    const tables = { ...details, ...(earlier && { timesSlower: Object.fromEntries(ratios) }) };
    if (options.json) return console.log(JSON.stringify({ clubs, loadBefore, ...summary, ...tables }));
    for (const [title, table] of Object.entries({ ...tables, summary: { clubs, loadBefore, ...summary } })) {
      console.log(title);
      console.table(table);
    }
  },
};
