import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { test } from "@playwright/test";
import { freePort } from "@/tools/free-port";
import { program, type Settings } from "@/tools/game-server";

export async function environment(settings: Settings) {
  const own = { PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
  return { PATH: process.env.PATH, NODE_ENV: "production" as const, ...own, ...settings };
}

/** Runs the installed program to its end. */
export async function banda(args: string[], settings: Settings = {}) {
  const options = { env: await environment(settings) };
  const outcome = await promisify(execFile)(process.execPath, [program, ...args], options).catch((error) => error);
  return { code: outcome.code ?? 0, stdout: outcome.stdout, stderr: outcome.stderr };
}
