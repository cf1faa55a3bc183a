/** Heavy, pure work that runs in a thread. Its input and output are copied, so both must be plain data. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  run(input: Input): Output;
}

export interface TaskMessage {
  readonly name: string;
  readonly input: unknown;
}

export function defineTask<Input, Output>(name: string, run: (input: Input) => Output): Task<Input, Output> {
  return { name, run };
}

export function runTask(tasks: readonly Task[], { name, input }: TaskMessage): unknown {
  const task = tasks.find((candidate) => candidate.name === name);
  if (!task) throw new Error(`No task is named ${name}`);
  return task.run(input);
}
