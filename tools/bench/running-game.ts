import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import { gatewayAddress } from "@/server/database/address";
import { packageRoot } from "@/server/paths";
import { GameServer, type Settings } from "../game-server";
import { UsageError } from "../program";
import { RemoteCoach } from "../remote-coach";
import { createScratchDatabase } from "../scratch-database";

const SIGN_UPS_AT_ONCE = 4;

/** The options of every benchmark that starts a game. */
export const GAME_OPTIONS = { postgres: { type: "string" }, json: { type: "boolean" } } as const;

export interface RunningGame {
  readonly database: "embedded" | "postgresql";
  readonly databaseUrl: string;
  readonly url: string;
  /** The resident memory of the launcher and its children, in bytes. */
  memory(): number;
  /** Signs up, signs in and founds a club for each, through the public API. */
  signUp(count: number): Promise<RemoteCoach[]>;
  restart(): Promise<void>;
  /** A socket through the public port, as a browser opens it. It is closed with the game. */
  connect(browser: { readonly cookie: string; readonly address?: string }): Promise<Socket>;
}

export async function signUp(url: string, count: number): Promise<RemoteCoach[]> {
  const coaches: RemoteCoach[] = [];
  while (coaches.length < count) {
    const batch = Array.from({ length: Math.min(SIGN_UPS_AT_ONCE, count - coaches.length) }, () => {
      const id = randomUUID();
      return RemoteCoach.found(url, { name: "Benchmark", email: `${id}@example.org`, password: id, clubName: id });
    });
    coaches.push(...(await Promise.all(batch)));
  }
  return coaches;
}

export function refuseServer({ message }: Error): never {
  throw new UsageError(`--postgres must name a server on which a database can be created: ${message}`);
}

/** Fails on Ctrl-C or SIGTERM, so that an interrupted benchmark still stops its game and drops its database. */
export function interruption(): Promise<never> {
  return new Promise((_resolve, reject) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => reject(new UsageError("Interrupted.")));
  });
}

export function buildGame(): void {
  execFileSync(process.execPath, ["tools/build/build.mjs"], { cwd: packageRoot, stdio: "inherit" });
}

interface GameOptions {
  readonly postgres?: string;
  readonly settings?: Settings;
  /** Databases on that server: one to start from a copy of, and one to leave the world in if all goes well. */
  readonly copyOf?: string;
  readonly keepAs?: string;
}

/** Builds and starts the whole game in a world of its own, embedded or on the `postgres` server, and clears it away. */
export async function withRunningGame<Result>(
  { postgres, settings, copyOf, keepAs }: GameOptions,
  work: (game: RunningGame) => Promise<Result>,
): Promise<Result> {
  buildGame();
  const scratch =
    postgres === undefined ? undefined : await createScratchDatabase(postgres, undefined, copyOf).catch(refuseServer);
  const sockets: Socket[] = [];
  let server: GameServer | undefined;
  let isDone = false;
  try {
    server = await GameServer.start({
      COMPUTER_CLUBS: "0",
      ...settings,
      ...(scratch && { DATABASE_URL: scratch.url }),
    });
    const { url } = server;
    const working = work({
      database: scratch ? "postgresql" : "embedded",
      databaseUrl: scratch?.url ?? gatewayAddress(String(server.settings.DATA_DIR)).url,
      url,
      memory: server.memory.bind(server),
      signUp: (count) => signUp(url, count),
      restart: server.restart.bind(server),
      connect({ cookie, address }) {
        const extraHeaders = { cookie, ...(address && { "x-forwarded-for": address }) };
        const options = { forceNew: true, reconnection: false, extraHeaders };
        const socket = io(url, { ...options, transports: ["websocket"] });
        sockets.push(socket);
        return new Promise((resolve, reject) =>
          socket.on("connect", () => resolve(socket)).on("connect_error", reject),
        );
      },
    });
    const result = await Promise.race([working, interruption()]);
    isDone = true;
    return result;
  } finally {
    sockets.forEach((socket) => socket.close());
    await server?.stop();
    await (isDone && keepAs ? scratch?.keepAs(keepAs) : scratch?.drop());
  }
}
