import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { SECOND } from "@/lib/platform/rules/time";
import { gatewayAddress } from "@/server/database/address";
import { withConnection } from "@/server/database/connection";
import { GameServer } from "../game-server";
import { oneOf, readOptions, wholeNumber, type Subcommand } from "../program";
import { audit, isHealthy, runDrill, until, type Defer } from "./drill";
import { holdInquest } from "./inquest";
import { Person } from "./person";
import { startPostgres, type Postgres } from "./postgres";
import { childrenOf, killFamily } from "./processes";
import { Traffic } from "./traffic";

const PEOPLE = 12;
/** At this speed an offer expires after 24 seconds. */
const WORLD = { WORLD_SPEED: "7200", COMPUTER_CLUBS: "4", COMPUTER_TURN_HOURS: "24", LOG_LEVEL: "error" };
const LONGEST = { calm: 1500, outage: 500 };

interface Plan {
  readonly kill: "game" | "database";
  readonly database: "embedded" | "postgresql";
  readonly rounds: number;
  /** No round begins after this long. */
  readonly seconds: number;
  readonly seed: string;
}

async function crash({ kill }: Plan, game: GameServer, postgres: Postgres | undefined, random: Random): Promise<void> {
  assert(game.pid, "The game ended by itself");
  if (kill === "game") {
    killFamily(game.pid);
    await game.restart("SIGKILL");
  } else if (postgres) {
    await postgres.crash();
    await pause(random.int(0, LONGEST.outage));
    await postgres.start();
  } else {
    // The launcher starts it again.
    killFamily(childrenOf(game.pid).find(({ command }) => command.endsWith("database.js"))?.pid);
  }
}

async function drill(defer: Defer, plan: Plan): Promise<void> {
  const postgres = plan.database === "postgresql" ? await startPostgres(defer) : undefined;
  const game = await GameServer.start({
    ...WORLD,
    WORLD_SEED: plan.seed,
    ...(postgres && { DATABASE_URL: postgres.url }),
  });
  defer(() => game.stop());
  const people = await Person.arrive(defer, game.url, PEOPLE);
  const traffic = new Traffic(people, plan.seed);
  const random = seededRandom(plan.seed, "kills");

  const recoveries: number[] = [];
  const end = performance.now() + plan.seconds * SECOND;
  while (recoveries.length < plan.rounds && performance.now() < end) {
    await pause(random.int(0, LONGEST.calm));
    const [killedAt, before] = [performance.now(), people.map(({ connections }) => connections)];
    await crash(plan, game, postgres, random);
    await until("the game is healthy", () => isHealthy(game.url));
    const isBack = ({ socket, connections }: Person, place: number): boolean =>
      socket.connected && connections > (before[place] ?? 0);
    await until("every socket has reconnected", () => people.every(isBack));
    const backAt = performance.now();
    await until("every socket hears news", () => people.every(({ lastNewsAt }) => lastNewsAt > backAt));
    recoveries.push((backAt - killedAt) / SECOND);
    console.error(`Kill ${recoveries.length}: everyone was back after ${recoveries.at(-1)?.toFixed(1)} s`);
  }
  await traffic.stop();

  const databaseUrl = postgres?.url ?? gatewayAddress(String(game.settings.DATA_DIR)).url;
  const problems = [
    ...traffic.faults,
    ...(await withConnection(databaseUrl, (client) => holdInquest(client, traffic))),
  ];
  audit(game);
  console.log(
    JSON.stringify({
      database: plan.database,
      killed: plan.kill,
      seed: plan.seed,
      kills: recoveries.length,
      acknowledged: traffic.letters.length + traffic.offers.length,
      expiryJobs: traffic.offers.length,
      resent: people.reduce((sum, { resent }) => sum + resent, 0),
      slowestRecoverySeconds: Number(Math.max(...recoveries).toFixed(1)),
      problems,
    }),
  );
  if (problems.length > 0) process.exitCode = 1;
}

export const crashes: Subcommand = {
  usage: "crashes [--kill game|database] [--database embedded|postgresql] [--rounds 3] [--seconds 3600] [--seed banda]",
  summary:
    "Starts a game, and kills it or its database at random moments while twelve people play, until --rounds or " +
    "--seconds run out. Exits with 1 if anything was lost or done twice.",
  run(args) {
    const options = readOptions(args, {
      kill: { type: "string", default: "game" },
      database: { type: "string", default: "embedded" },
      rounds: { type: "string", default: "3" },
      seconds: { type: "string", default: "3600" },
      seed: { type: "string", default: "banda" },
    });
    const plan = {
      kill: oneOf("kill", options.kill, ["game", "database"]),
      database: oneOf("database", options.database, ["embedded", "postgresql"]),
      rounds: wholeNumber("rounds", options.rounds, 1, 200),
      seconds: wholeNumber("seconds", options.seconds, 1, 3600),
      seed: options.seed,
    };
    return runDrill((defer) => drill(defer, plan));
  },
};
