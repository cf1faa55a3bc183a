import { spawn } from "node:child_process";
import { once } from "node:events";
import { root } from "./root.mjs";

const QUIET = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/** Runs a program in the checkout. If it fails we exit (with `failsLater`, at our end), and if we are stopped so is it. */
export async function run(program, args, { env = {}, stdout = "inherit", shell = false, failsLater = false } = {}) {
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...QUIET, ...env },
    stdio: ["ignore", stdout, "inherit"],
    shell,
  });
  const stop = () => child.kill();
  process.on("SIGINT", stop).on("SIGTERM", stop).on("exit", stop);
  const [code] = await once(child, "exit");
  process.off("SIGINT", stop).off("SIGTERM", stop).off("exit", stop);
  if (code === 0 && !child.killed) return;
  process.exitCode = code || 1;
  if (child.killed || !failsLater) process.exit();
}

export function runNode(args, options) {
  return run(process.execPath, args, options);
}
