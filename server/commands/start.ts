import { makeOperatorLink } from "@/lib/accounts";
import { prepareWorld } from "@/lib/game";
import type { Config } from "@/lib/platform/config";
import { reader } from "@/lib/platform/context";
import { backUpDaily, keepBackup } from "../backup/automatic";
import { holdsWorld } from "../backup/catalogue";
import { withConnection } from "../database/connection";
import { isBehind, migrate } from "../database/migrate";
import { openGameRuntime, readSettings } from "../game-runtime";
import { PARTS, startAllParts, startPart, type Part } from "../parts";
import { PlainError } from "../plain-error";
import { localAddress, publicAddress } from "../port/address";
import { openPublicPort } from "../port/public-port";
import type { Shutdown } from "../processes/shutdown";
import { startEmbeddedDatabase } from "../stored-world";
import type { CliCommand, StartOptions } from "./command";

function partNamed(typed: string | undefined, { databaseUrl }: Config): Part | undefined {
  if (typed === undefined) return undefined;
  const part = PARTS.find((one) => one === typed);
  if (!part) throw new PlainError(`PART must be one of ${PARTS.join(", ")}, not "${typed}".`);
  if (!databaseUrl) throw new PlainError("A part can run alone only on PostgreSQL. Set DATABASE_URL.");
  return part;
}

async function openEmbedded(shutdown: Shutdown, dataDir: string): Promise<string> {
  console.log(`Opening the database in ${dataDir}`);
  const databaseUrl = await startEmbeddedDatabase(shutdown, dataDir);
  if (await withConnection(databaseUrl, async (client) => (await holdsWorld(client)) && isBehind(client))) {
    console.log(`Before updating it, saved ${await keepBackup({ databaseUrl, dataDir }, "before-migration")}`);
  }
  return databaseUrl;
}

async function run(
  shutdown: Shutdown,
  [typedPart]: readonly string[],
  { dev = false, buildPages }: StartOptions,
): Promise<void> {
  shutdown.signalsAreSuccess = true;
  const config = readSettings();
  const part = partNamed(typedPart, config);
  const servesPages = (part ?? "web") === "web";
  const publicPort = await openPublicPort({ ...config, dev });

  const databaseUrl = config.databaseUrl ?? (await openEmbedded(shutdown, config.dataDir));
  const applied = await migrate(databaseUrl);
  if (applied.length > 0) console.log(`Applied migrations: ${applied.join(", ")}`);
  if (servesPages) await buildPages?.();

  const runtime = await openGameRuntime(config, databaseUrl);
  shutdown.defer(() => runtime.close());
  await prepareWorld(runtime);
  if (!config.databaseUrl) shutdown.defer(backUpDaily({ databaseUrl, dataDir: config.dataDir }));

  const backends = await (part ? startPart(shutdown, runtime, part) : startAllParts(shutdown, runtime, dev));
  const claim = servesPages && (await makeOperatorLink(reader(runtime)));
  shutdown.defer(publicPort.stop);
  publicPort.serve(backends);
  const listening = config.publicUrl ? ` (listening on ${localAddress(config)})` : "";
  console.log(`Banda is ready at ${publicAddress(config)}${listening}${part ? `, as a ${part} only` : ""}`);
  if (claim) console.log(`This world has no operator. To become it, open ${publicAddress(config)}${claim}`);
}

export const start: CliCommand = {
  usage: "start [PART]",
  summary: "Run the game",
  help: `Runs pages, API, sockets and the worker behind one port, until Ctrl+C or SIGTERM.
On PostgreSQL, PART may be web, sidecar or worker, to run only that one. Each can run as several copies.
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
