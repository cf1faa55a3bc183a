import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { withConnection } from "@/server/database/connection";
import { freePort } from "../free-port";
import { UsageError } from "../program";
import { until, type Defer } from "./drill";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const NOBODY = 65534;

function programsFolder(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => +b - +a) : [];
  const folder = [
    ...(process.env.PATH ?? "").split(path.delimiter),
    ...versions.map((version) => path.join(DEBIAN_VERSIONS, version, "bin")),
  ].find((one) => existsSync(path.join(one, "initdb")));
  if (!folder) throw new UsageError("This needs PostgreSQL's initdb, on PATH or where Debian installs it.");
  return folder;
}

export interface Postgres {
  readonly url: string;
  pid(): number | undefined;
  /** Starts it unless it is running, and ends when it answers. */
  start(): Promise<void>;
}

/** A PostgreSQL of the drill's own, so that killing it harms nothing else. */
export async function startPostgres(defer: Defer, folder: string): Promise<Postgres> {
  const [programs, port] = [programsFolder(), await freePort()];
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options: SpawnOptions = { cwd: folder, stdio: "ignore", ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const create = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(path.join(programs, "initdb"), create, { ...options, stdio: "pipe" });

  let server: ChildProcess | undefined;
  function answers(): Promise<boolean> {
    // It gives up at once while a killed process still holds the old shared memory.
    server ??= spawn(
      path.join(programs, "postgres"),
      ["-D", "data", "-p", String(port), "-h", "127.0.0.1", "-k", ""],
      options,
    ).once("exit", () => (server = undefined));
    return withConnection(url, async () => true).catch(() => false);
  }
  const start = async (): Promise<void> => void (await until("PostgreSQL answers", answers));
  defer(() => server?.kill("SIGINT") && once(server, "exit"));
  await start();
  return { url, start, pid: () => server?.pid };
}
