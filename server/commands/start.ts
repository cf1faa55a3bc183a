import { isIPv6 } from "node:net";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { prepareWorld } from "@/lib/game";
import type { Config } from "@/lib/platform/config";
import type { Runtime } from "@/lib/platform/runtime";
import { embeddedDatabase } from "../database/embedded-process";
import { migrate } from "../database/migrate";
import { bundles, openGameRuntime, readSettings } from "../game-runtime";
import { openPublicPort } from "../port/public-port";
import type { Shutdown } from "../processes/shutdown";
import { Supervised } from "../processes/supervise";
import { startWeb } from "../web";

const HEALTH_TIMEOUT_MS = 5_000;

export interface StartOptions {
  dev?: boolean;
  /** A checkout builds its pages here, once nothing else stands in the way of starting. */
  buildPages?: () => Promise<void>;
}

export async function start(shutdown: Shutdown, { dev = false, buildPages }: StartOptions): Promise<void> {
  const config = readSettings();
  const publicPort = await openPublicPort(config);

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
    request: web.request,
    upgrade: web.upgrade,
    sidecarPort: () => (sidecar.ready ? sidecar.port : undefined),
    isHealthy: async () => sidecar.ready && worker.ready && (await databaseAnswers(runtime)),
  });
  console.log(`Banda is ready at ${addressOf(config)}`);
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

function addressOf({ publicUrl, host, port }: Config): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const local = `http://${name}:${port}`;
  return publicUrl ? `${publicUrl} (listening on ${local})` : local;
}
