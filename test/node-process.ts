import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { packageRoot } from "@/server/paths";

/** Runs a script in a process of its own, which is killed when the test ends. */
export function nodeScript(source: string, env: Record<string, string> = {}) {
  const args = ["--input-type=module", "--eval", source];
  const child = spawn(process.execPath, args, { cwd: packageRoot, env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  const printed = (text: string) =>
    new Promise<void>((resolve, reject) => {
      const check = () => output.stdout.includes(text) && resolve();
      child.stdout.on("data", check);
      check();
      void finished.then(() => reject(new Error(`Ended without printing "${text}":\n${output.stderr}`)));
    });
  return { child, finished, printed };
}
