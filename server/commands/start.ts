import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { makeOperatorLink } from "@/lib/accounts";
import { prepareWorld } from "@/lib/game";
import { reader } from "@/lib/platform/context";
import type { Runtime } from "@/lib/platform/runtime";
import { embeddedDatabase } from "../database/embedded-process";
import { migrate } from "../database/migrate";
import { bundles, openGameRuntime, readSettings } from "../game-runtime";
import { withMetrics } from "../metrics";
import { localAddress, publicAddress } from "../port/address";
import { openPublicPort } from "../port/public-port";
import type { Shutdown } from "../processes/shutdown";
import { Supervised } from "../processes/supervise";
import { startWeb } from "../web";
import type { CliCommand, StartOptions } from "./command";

const HEALTH_TIMEOUT_MS = 5_000;

async function run(shutdown: Shutdown, _args: unknown, { dev = false, buildPages }: StartOptions): Promise<void> {
  const config = readSettings();
  const publicPort = await openPublicPort({ ...config, dev });

  const databaseUrl = config.databaseUrl ?? (await startEmbeddedDatabase(shutdown, config.dataDir));
  const applied = await migrate(databaseUrl);
  if (applied.length > 0) console.log(`Applied migrations: ${applied.join(", ")}`);
  await buildPages?.();

  const runtime = await openGameRuntime(config, databaseUrl);
  shutdown.defer(() => runtime.close());
  await prepareWorld(runtime);

  const settings = { dataDir: config.dataDir, databaseUrl };
  const sidecar = new Supervised(path.join(bundles, "sidecar.js"), settings);
  const worker = new Supervised(path.join(bundles, "worker.js"), settings);
  shutdown.defer(() => Promise.all([sidecar.stop(), worker.stop()]));
  const [web] = await Promise.all([startWeb(runtime, dev), sidecar.start(), worker.start()]);
  shutdown.defer(web.stop);
  shutdown.defer(publicPort.stop);

  publicPort.serve({
    request: withMetrics(runtime, web.request),
    upgrade: web.upgrade,
    sidecarPort: () => (sidecar.ready ? sidecar.port : undefined),
    isHealthy: async () => sidecar.ready && worker.ready && (await databaseAnswers(runtime)),
  });
  const claim = await makeOperatorLink(reader(runtime));
  const listening = config.publicUrl ? ` (listening on ${localAddress(config)})` : "";
  const ready = `Banda is ready at ${publicAddress(config)}${listening}`;
  console.log(
    claim ? `This world has no operator. To become it, open ${publicAddress(config)}${claim}\n${ready}` : ready,
  );
}

async function startEmbeddedDatabase(shutdown: Shutdown, dataDir: string): Promise<string> {
  const database = embeddedDatabase(bundles, dataDir);
  shutdown.defer(() => database.process.stop());
  console.log(`Opening the database in ${dataDir}`);
  await database.process.start();
  return database.url;
}

function databaseAnswers({ db }: Runtime): Promise<boolean> {
  const answer = db.$queryRaw`SELECT 1`.then(Boolean, () => false);
  return Promise.race([answer, pause(HEALTH_TIMEOUT_MS, false)]);
}

export const start: CliCommand = {
  usage: "start",
  summary: "Run the game",
  help: `Runs pages, API, sockets and the worker behind one port, until Ctrl+C or SIGTERM.
Settings come from the environment:

  PORT               The port (3000)
  HOST               The address to listen on (127.0.0.1); 0.0.0.0 lets other machines in
  PUBLIC_URL         The address people type, when there is a proxy in front
  DATA_DIR           Where the embedded database lives (./data)
  DATABASE_URL       A PostgreSQL database to use instead of the embedded one
  WORLD_SPEED        How many times faster than real time the world runs (1)
  WORLD_SEED         The seed of a new world (random)
  WEEK_UNLOCK_HOURS  Hours until another week of a season can be played (12)
  COMPUTER_CLUBS     How many computer clubs the world has (60)
  COMPUTER_TURN_HOURS
                     World hours between a computer club's turns; with 0 they only answer (4)
  TRUSTED_PROXIES    Addresses or ranges whose X-Forwarded headers are believed (none)
  RATE_LIMIT_SCALE   Multiplies the limits on requests, for load tests (1)
  LOG_LEVEL          debug, info, warn, error or silent (info)
  SMTP_URL           A mail server for password resets (none); MAIL_FROM names the sender
  OAUTH_X_ISSUER     An OpenID Connect provider X, with OAUTH_X_ID, OAUTH_X_SECRET and OAUTH_X_NAME (none)
  METRICS_TOKEN      The bearer token that opens /api/metrics (none: only an operator's session does)`,
  run,
};
