import type { Config } from "@/lib/platform/config";
import { backUpDaily, keepBackup } from "../backup/automatic";
import { holdsWorld } from "../backup/catalogue";
import { withConnection } from "../database/connection";
import { isBehind, migrate } from "../database/migrate";
import { PlainError } from "../plain-error";
import { localAddress, publicAddress } from "../port/address";
import { openPublicPort } from "../port/public-port";
import { prepareProcess } from "../processes/prepare";
import type { Shutdown } from "../processes/shutdown";
import { PARTS, readSettings, type Part } from "../settings";
import { startEmbeddedDatabase } from "../stored-world";
import type { Run } from "./command";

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

async function openDatabase(shutdown: Shutdown, config: Config): Promise<string> {
  const databaseUrl = config.databaseUrl ?? (await openEmbedded(shutdown, config.dataDir));
  const applied = await migrate(databaseUrl);
  if (applied.length > 0) console.log(`Applied migrations: ${applied.join(", ")}`);
  return databaseUrl;
}

export const start: Run = async (shutdown, [typedPart], { dev = false, buildPages }) => {
  shutdown.signalsAreSuccess = true;
  prepareProcess();
  const config = readSettings();
  const part = partNamed(typedPart, config);
  const servesPages = (part ?? "web") === "web";
  const publicPort = await openPublicPort({ ...config, dev });

  // The game loads here while the embedded database opens in its own process.
  const [databaseUrl, { openGame }] = await Promise.all([openDatabase(shutdown, config), import("../open-game")]);
  if (servesPages) await buildPages?.();
  const { backends, operatorLink } = await openGame(shutdown, { config, databaseUrl, part, dev });
  if (!config.databaseUrl) shutdown.defer(backUpDaily({ databaseUrl, dataDir: config.dataDir }));

  const claim = servesPages && (await operatorLink());
  shutdown.defer(publicPort.stop);
  publicPort.serve(backends);
  const listening = config.publicUrl ? ` (listening on ${localAddress(config)})` : "";
  console.log(`Banda is ready at ${publicAddress(config)}${listening}${part ? `, as a ${part} only` : ""}`);
  if (claim) console.log(`This world has no operator. To become it, open ${publicAddress(config)}${claim}`);
};
