import { execFileSync } from "node:child_process";
import { codeOf } from "@/server/plain-error";

export function childrenOf(parent: number): { pid: number; command: string }[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, ppid]) => Number(ppid) === parent)
    .map(([pid, , ...words]) => ({ pid: Number(pid), command: words.join(" ") }));
}

/** Kills a process that the drill started, and its children. It is frozen first, so that it starts no more. */
export function killFamily(parent: number | undefined): void {
  if (parent === undefined) throw new Error("A process had ended before the drill could kill it");
  process.kill(parent, "SIGSTOP");
  for (const pid of [...childrenOf(parent).map((child) => child.pid), parent]) {
    try {
      process.kill(pid, "SIGKILL");
    } catch (error) {
      if (codeOf(error) !== "ESRCH") throw error;
    }
  }
}
