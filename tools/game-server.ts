import { execFileSync, fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gatewayAddress } from "@/server/database/address";
import { withConnection } from "@/server/database/connection";
import { packageRoot } from "@/server/paths";
import type { Part } from "@/server/settings";
import { freePort } from "./free-port";

export type Settings = Record<string, string>;

export const program = path.join(packageRoot, "dist/server/bin.js");

/** The production build in a temporary folder and on a free port, for the browser tests and the benchmarks. */
export class GameServer {
  /** How often it has been restarted, which tells browsers' complaints about that from real ones. */
  restarts = 0;
  /** All that it has printed. */
  output = "";
  private child: ChildProcess | undefined;

  private constructor(
    readonly url: string,
    readonly settings: Settings,
    private readonly part?: Part,
  ) {}

  static async start(settings: Settings, part?: Part): Promise<GameServer> {
    const port = await freePort();
    const server = new GameServer(
      `http://127.0.0.1:${port}`,
      {
        PORT: String(port),
        PUBLIC_URL: `http://127.0.0.1:${port}`,
        DATA_DIR: settings.DATA_DIR ?? (await mkdtemp(path.join(tmpdir(), "banda-e2e-"))),
        WORLD_SEED: "e2e",
        COMPUTER_TURN_HOURS: "0",
        RATE_LIMIT_SCALE: "1000",
        LOG_LEVEL: "warn",
        ...settings,
      },
      part,
    );
    await server.launch();
    return server;
  }

  /** A game that someone else runs, such as `npm run dev`. */
  static at(url: string): GameServer {
    return new GameServer(url, {});
  }

  /** The launcher's process id, while it runs. */
  get pid(): number | undefined {
    return this.child?.exitCode === null && this.child.signalCode === null ? this.child.pid : undefined;
  }

  /** Stops the game and starts it on the same data and port. SIGKILL is a crash. */
  async restart(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    if (!this.child) throw new Error("A game named by E2E_BASE_URL cannot be restarted.");
    this.restarts += 1;
    await this.halt(signal);
    await this.launch();
  }

  /** Changes the world behind the game's back, to stand in for hours or weeks of play. */
  async sql(statement: string, values: unknown[]): Promise<void> {
    if (!this.settings.DATA_DIR) throw new Error("The database of a game named by E2E_BASE_URL is out of reach.");
    await withConnection(gatewayAddress(this.settings.DATA_DIR).url, (client) => client.query(statement, values));
  }

  /** The resident memory of the launcher and its children, in bytes. */
  memory(): number {
    const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
    const processes = lines.map((line) => line.trim().split(/\s+/).map(Number));
    const own = processes.filter(([pid, parent]) => [pid, parent].includes(this.child?.pid));
    return own.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes * 1024, 0);
  }

  async stop(): Promise<void> {
    await this.halt("SIGTERM");
    if (this.settings.DATA_DIR) await rm(this.settings.DATA_DIR, { recursive: true, force: true });
  }

  private launch(): Promise<void> {
    // No setting of the developer's own, least of all DATABASE_URL, may reach a test's world.
    const env = { PATH: process.env.PATH, NODE_ENV: "production" as const, ...this.settings };
    const child = fork(program, this.part ? ["start", this.part] : ["start"], {
      env,
      execArgv: [],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    this.child = child;
    return new Promise<void>((resolve, reject) => {
      child.once("exit", () => reject(new Error('The game did not start. Has "npm run build" been run?')));
      child.stdout?.on("data", (chunk) => {
        this.output += String(chunk);
        if (String(chunk).includes("Banda is ready")) resolve();
        if (String(chunk).includes('"level":')) process.stderr.write(chunk);
      });
    });
  }

  private async halt(signal: NodeJS.Signals): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
  }
}
