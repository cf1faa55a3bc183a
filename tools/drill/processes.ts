import { execFileSync } from "node:child_process";
import { codeOf } from "@/server/plain-error";

function childrenOf(parent: number): { pid: number; command: string }[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, ppid]) => Number(ppid) === parent)
    .map(([pid, , ...words]) => ({ pid: Number(pid), command: words.join(" ") }));
}

export function childOf(launcher: number | undefined, name: "database" | "renderer"): number | undefined {
  return launcher && childrenOf(launcher).find(({ command }) => command.endsWith(`${name}.js`))?.pid;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (codeOf(error) !== "ESRCH") throw error;
  }
}

/**
 * Gives back a function that kills a process that the drill started, and its children. They are looked up beforehand,
 * because in the time that takes they would finish what they were doing.
 */
export function aimAt(parent: number | undefined): () => void {
  if (parent === undefined) throw new Error("A process had ended before the drill could kill it");
  const known = childrenOf(parent);
  return () => {
    // Frozen, it starts no more children, and the ids of those that have died stay theirs.
    process.kill(parent, "SIGSTOP");
    for (const { pid } of known) kill(pid);
    for (const { pid } of childrenOf(parent)) kill(pid);
    kill(parent);
  };
}
