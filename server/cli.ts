import { audit } from "./commands/audit";
import { start, type StartOptions } from "./commands/start";
import { PlainError } from "./plain-error";
import { Shutdown } from "./processes/shutdown";

const OVERVIEW = `Usage: banda COMMAND

  start   Run the game
  audit   Check that every balance in the ledger equals its entries

"banda COMMAND --help" says more about each.`;

const START_HELP = `Usage: banda start

Runs pages, API, sockets and the worker behind one port, until Ctrl+C or SIGTERM.
Settings come from the environment:

  PORT               The port (3000)
  HOST               The address to listen on (127.0.0.1); 0.0.0.0 lets other machines in
  PUBLIC_URL         The address people type, when there is a proxy in front
  DATA_DIR           Where the embedded database lives (./data)
  DATABASE_URL       A PostgreSQL database to use instead of the embedded one
  WORLD_SPEED        How many times faster than real time the world runs (1)
  WORLD_SEED         The seed of a new world (random)
  WEEK_UNLOCK_HOURS  Hours until another week of a season can be played (12)
  COMPUTER_CLUBS     How many computer clubs the world has (60)
  COMPUTER_TURN_HOURS
                     World hours between a computer club's turns; with 0 they only answer (4)
  TRUSTED_PROXIES    Addresses or ranges whose X-Forwarded headers are believed (none)
  RATE_LIMIT_SCALE   Multiplies the limits on requests, for load tests (1)
  LOG_LEVEL          debug, info, warn, error or silent (info)`;

const AUDIT_HELP = `Usage: banda audit

Checks that every balance in the ledger equals its entries, in the world that DATA_DIR or DATABASE_URL names.
Prints each one that doesn't and exits with 1. It changes nothing, and works while the game runs.`;

const commands = new Map([
  ["start", { run: start, help: START_HELP }],
  ["audit", { run: audit, help: AUDIT_HELP }],
]);

const asksForHelp = (argument: string): boolean => ["--help", "-h", "help"].includes(argument);

export async function main([name = "help", ...rest]: string[], options: StartOptions = {}): Promise<void> {
  const shutdown = new Shutdown();
  // A program that starts us with a channel (the watcher, a test) takes us with it however it ends.
  process.on("disconnect", () => void shutdown.exit(0));
  if (process.send && !process.connected) return shutdown.exit(0);
  process.channel?.unref();
  try {
    if (asksForHelp(name)) return console.log(commands.get(rest[0] ?? "")?.help ?? OVERVIEW);
    const command = commands.get(name);
    if (!command) throw new PlainError(`There is no command "${name}". See "banda --help".`);
    if (rest.some(asksForHelp)) return console.log(command.help);
    if (rest.length > 0) throw new PlainError(`"banda ${name}" takes no "${rest[0]}". See "banda ${name} --help".`);
    await command.run(shutdown, options);
  } catch (error) {
    await shutdown.fail(error);
  }
}
