import { COMMANDS } from "./commands";
import type { CliCommand, StartOptions } from "./commands/command";
import { PlainError } from "./plain-error";
import { Shutdown } from "./processes/shutdown";

const OVERVIEW = `Usage: banda COMMAND

${COMMANDS.map(({ usage, summary }) => `  ${usage.padEnd(18)}${summary}`).join("\n")}

"banda COMMAND --help" says more about each.`;

const commandNamed = (name?: string): CliCommand | undefined =>
  COMMANDS.find(({ usage }) => usage.split(" ")[0] === name);
const helpOf = (command?: CliCommand): string =>
  command ? `Usage: banda ${command.usage}\n\n${command.help}` : OVERVIEW;
const asksForHelp = (argument: string): boolean => ["--help", "-h", "help"].includes(argument);

function checkArguments({ usage }: CliCommand, given: readonly string[]): void {
  const [name, ...wanted] = usage.split(" ");
  const [extra, absent] = [given[wanted.length], wanted[given.length]];
  const see = `See "banda ${name} --help".`;
  if (extra !== undefined) throw new PlainError(`"banda ${name}" takes no "${extra}". ${see}`);
  if (absent && !absent.startsWith("[")) throw new PlainError(`"banda ${name}" needs ${absent}. ${see}`);
}

export async function main([name = "help", ...rest]: string[], options: StartOptions = {}): Promise<void> {
  const shutdown = new Shutdown();
  // A program that starts us with a channel (the watcher, a test) takes us with it however it ends.
  process.on("disconnect", () => void shutdown.exit(0));
  if (process.send && !process.connected) return shutdown.exit(0);
  process.channel?.unref();
  try {
    if (asksForHelp(name)) return console.log(helpOf(commandNamed(rest[0])));
    const command = commandNamed(name);
    if (!command) throw new PlainError(`There is no command "${name}". See "banda --help".`);
    if (rest.some(asksForHelp)) return console.log(helpOf(command));
    checkArguments(command, rest);
    const run = await command.load();
    await run(shutdown, rest, options);
  } catch (error) {
    await shutdown.fail(error);
  }
}
