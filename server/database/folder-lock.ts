import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { codeOf, PlainError } from "../plain-error";

/** Enough to outlast a holder that is just closing, and to part two processes that start together. */
const ATTEMPTS = 10;
const HOLDER_BUSY_MS = 20_000;
const CLAIM = /^lock-[0-9a-f]+$/;

/**
 * Locks the working directory until the returned server closes or the process dies.
 *
 * A claim is a socket in the folder: the system stops it answering the moment its process ends, so no crash leaves
 * the folder locked. Each process claims first and looks for rivals second, so two can never both win.
 * Paths are relative because a socket's path must be short.
 */
export async function lockWorkingDirectory(): Promise<Server | undefined> {
  // Windows has no socket files. There the gateway's named pipe admits only one listener, and is the lock.
  if (process.platform === "win32") return undefined;

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const claim = `lock-${randomBytes(8).toString("hex")}`;
    const server = createServer((socket) => socket.destroy()).listen(`./${claim}`);
    await once(server, "listening");
    const rivals = readdirSync(".").filter((name) => CLAIM.test(name) && name !== claim);
    if (!(await Promise.all(rivals.map(isHeld))).includes(true)) return server;
    server.close();
    await pause(randomInt(50, 200));
  }
  throw folderInUse();
}

export function folderInUse(): PlainError {
  return new PlainError(
    `The data folder ${process.cwd()} is in use by another Banda. Stop it, or set another DATA_DIR.`,
  );
}

/** Waits for the holder to hang up: one that is busy may be about to stop. A dead claim is removed. */
function isHeld(claim: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const socket = connect(`./${claim}`).resume();
    socket.setTimeout(HOLDER_BUSY_MS, () => reject(folderInUse()));
    socket.on("close", () => resolve(true));
    socket.on("error", (error) => {
      if (codeOf(error) !== "ECONNREFUSED" && codeOf(error) !== "ENOENT") return;
      rmSync(claim, { force: true });
      resolve(false);
    });
  });
}
