import { accessSync, constants, mkdirSync } from "node:fs";
import path from "node:path";
import { messageOf, PlainError } from "../plain-error";
import { Supervised } from "../processes/supervise";
import { gatewayAddress } from "./address";

/** The embedded database of a data folder as a child process, not yet started, and the URL it will answer at. */
export function embeddedDatabase(bundles: string, dataDir: string): { process: Supervised; url: string } {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    throw new PlainError(`DATA_DIR must be a folder Banda can write to: ${messageOf(error)}`);
  }
  const { url } = gatewayAddress(dataDir);
  return { process: new Supervised(path.join(bundles, "database.js"), { dataDir, databaseUrl: url }), url };
}
