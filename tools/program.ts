import { parseArgs, type ParseArgsConfig } from "node:util";

/** One thing that `sim` or `bench` can run. */
export interface Subcommand {
  usage: string;
  summary: string;
  run(args: string[]): void | Promise<void>;
}

/** A mistake by whoever typed the command: it is explained, without a stack trace. */
export class UsageError extends Error {}

export async function runProgram(program: string, subcommands: Record<string, Subcommand>): Promise<void> {
  const [name, ...args] = process.argv.slice(2);
  const lines = Object.values(subcommands).map(({ usage, summary }) => `  ${usage}\n      ${summary}`);
  const help = `Usage: npm run -s ${program} -- NAME [options]\n\n${lines.join("\n")}`;
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
  if ([name, ...args].some((arg) => arg === "--help" || arg === "-h")) return console.log(help);
  try {
    const subcommand = Object.entries(subcommands).find(([known]) => known === name)?.[1];
    if (!subcommand) throw new UsageError(`${name ? `There is no "${name}".` : "Say what to run."}\n\n${help}`);
    await subcommand.run(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`${program}: ${error.message}`);
    process.exitCode = 2;
  }
}

type Options = NonNullable<ParseArgsConfig["options"]>;

export function readOptions<T extends Options>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ args: string[]; options: T }>>["values"] {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

export function wholeNumber(option: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new UsageError(`--${option} must be a whole number from ${min} to ${max}, not "${text}".`);
}

export function oneOf<T extends string>(option: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice) return choice;
  throw new UsageError(`--${option} must be one of ${choices.join(", ")}, not "${text}".`);
}
