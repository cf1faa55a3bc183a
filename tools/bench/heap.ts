import { randomUUID } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { packageRoot } from "@/server/paths";
import type { Settings } from "../game-server";

const PATIENCE_MS = 30_000;

export interface HeapGauge {
  /** For the game that is to be measured. */
  readonly settings: Settings;
  /** How many more bytes all its processes hold, after collecting their garbage, than when last asked. */
  growth(): Promise<number>;
}

async function answerIn(file: string): Promise<number> {
  for (const givenUpAt = Date.now() + PATIENCE_MS; Date.now() < givenUpAt; await pause(50)) {
    const bytes = Number(await readFile(file, "utf8").catch(() => ""));
    if (bytes > 0) return bytes;
  }
  throw new Error("One of the game's processes didn't say how much memory it holds");
}

export async function withHeapGauge<Result>(work: (gauge: HeapGauge) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), "banda-heap-"));
  const probe = pathToFileURL(path.join(packageRoot, "tools/bench/heap-probe.mjs"));

  let held = 0;

  async function growth(): Promise<number> {
    const question = path.join(folder, `${randomUUID()}.question`);
    await writeFile(question, "");
    const processes = (await readFile(path.join(folder, "processes"), "utf8")).trim().split("\n");
    const answers = await Promise.all(processes.map((pid) => answerIn(`${question}.${pid}`)));
    const before = held;
    held = answers.reduce((sum, bytes) => sum + bytes, 0);
    return held - before;
  }
  try {
    return await work({ settings: { NODE_OPTIONS: `--import=${probe.href}`, HEAP_PROBE_FOLDER: folder }, growth });
  } finally {
    await rm(folder, { recursive: true });
  }
}
