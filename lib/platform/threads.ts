import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Task, TaskMessage } from "./task";

const MAX_THREADS = 4;

export interface Threads {
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
  close(): Promise<void>;
}

/** Threads start on first use, so a process that plays no match has none, and then stay warm. */
export function createThreads(filename: string): Threads {
  let pool: Piscina | undefined;
  return {
    run(task, input) {
      const size = Math.min(MAX_THREADS, availableParallelism());
      pool ??= new Piscina({ filename, minThreads: size, maxThreads: size });
      return pool.run({ name: task.name, input } satisfies TaskMessage);
    },
    close: async () => pool?.destroy(),
  };
}
