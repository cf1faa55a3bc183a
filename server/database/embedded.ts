import { once } from "node:events";
import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { codeOf, PlainError } from "../plain-error";
import type { Service } from "../processes/child";
import { gatewayAddress, type GatewayAddress } from "./address";
import { openEngine } from "./engine";
import { folderInUse, lockWorkingDirectory } from "./folder-lock";
import { Gateway } from "./gateway";
import { keepUp, UPKEEP_EVERY_MS } from "./upkeep";

const usesSocketFiles = process.platform !== "win32";

/** Opens the database in `dataDir`, creating it if need be, and serves it. Takes over the working directory. */
export async function serveEmbeddedDatabase(dataDir: string): Promise<Service> {
  process.chdir(dataDir);
  process.umask(0o077);
  const lock = await lockWorkingDirectory();
  const address = gatewayAddress(dataDir);
  if (usesSocketFiles) clearSocketFolder(address);

  const opening = Promise.resolve().then(async () => {
    await once(server, "listening").catch((error: unknown) => {
      throw codeOf(error) === "EADDRINUSE" ? folderInUse() : error;
    });
    const database = await openEngine();
    return { database, gateway: new Gateway(database) };
  });
  // Listening comes first, so that clients who arrive during a restart wait instead of failing.
  const server = createServer((socket) => {
    socket.on("error", () => socket.destroy());
    opening.then(
      ({ gateway }) => gateway.accept(socket),
      () => socket.destroy(),
    );
  }).listen(address.socket);
  const { database, gateway } = await opening;
  const upkeep = setInterval(() => void keepUp(address.url), UPKEEP_EVERY_MS);

  return {
    async stop() {
      clearInterval(upkeep);
      server.close();
      gateway.close();
      await database.close();
      if (usesSocketFiles) rmSync(address.folder, { recursive: true, force: true });
      lock?.close();
    },
  };
}

/** Leaves a folder that only we can enter, without the socket a crash may have left in it. */
function clearSocketFolder({ folder, socket }: GatewayAddress): void {
  mkdirSync(folder, { recursive: true });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) {
    throw new PlainError(`${folder} belongs to another user, and the database needs it for its socket. Remove it.`);
  }
  chmodSync(folder, 0o700);
  rmSync(socket, { force: true });
}
