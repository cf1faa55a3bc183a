import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import path from "node:path";

/** Systems cut a socket's path off at 104 or 108 bytes. */
const MAX_SOCKET_BYTES = 99;
const SOCKET_NAME = ".s.PGSQL.5432";

export interface GatewayAddress {
  folder: string;
  socket: string;
  url: string;
}

function addressIn(folder: string): GatewayAddress {
  const url = `postgresql://postgres@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(folder)}`;
  return { folder, socket: `${folder}/${SOCKET_NAME}`, url };
}

/** Where the gateway of an existing data folder listens. Every process works out the same answer. */
export function gatewayAddress(dataDir: string): GatewayAddress {
  const realDir = realpathSync(dataDir);
  const name = `banda-${createHash("sha256").update(realDir).digest("hex").slice(0, 16)}`;
  if (process.platform === "win32") return addressIn(`//./pipe/${name}`);
  const inside = addressIn(path.join(realDir, "run"));
  return Buffer.byteLength(inside.socket) <= MAX_SOCKET_BYTES ? inside : addressIn(`/tmp/${name}`);
}
