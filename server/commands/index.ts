import { RESET_LINK_LASTS } from "@/lib/accounts/rules/limits";
import { HOUR } from "@/lib/platform/rules/time";
import type { CliCommand } from "./command";

export const COMMANDS: readonly CliCommand[] = [
  {
    usage: "start [PART]",
    summary: "Run the game",
    help: `Runs pages, API, sockets and the worker behind one port, until Ctrl+C or SIGTERM.
On PostgreSQL, PART may be web, sidecar or worker, to run only that one. Each can run as several copies.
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
  LOG_LEVEL          debug, info, warn, error or silent (info)
  SMTP_URL           A mail server for password resets (none); MAIL_FROM names the sender
  OAUTH_X_ISSUER     An OpenID Connect provider X, with OAUTH_X_ID, OAUTH_X_SECRET and OAUTH_X_NAME (none)
  METRICS_TOKEN      The bearer token that opens /api/metrics (none: only an operator's session does)`,
    load: async () => (await import("./start")).start,
  },
  {
    usage: "backup FILE",
    summary: "Write the whole world to a file",
    help: `Writes the world that DATA_DIR or DATABASE_URL names to FILE, as it stood at one instant. It works while the game
runs. It replaces an older backup of that name, and no other kind of file. A backup holds e-mail addresses, password
hashes and the key that signs sessions, so keep it private.`,
    load: async () => (await import("./backup")).backup,
  },
  {
    usage: "restore FILE",
    summary: "Replace the world with a backup's",
    help: `Puts the world of a backup into the database that DATA_DIR or DATABASE_URL names, whichever kind it came from, and
updates it to this version. Stop the game first. A world that is already there is saved in DATA_DIR/backups before it
is replaced. If anything goes wrong, nothing changes.`,
    load: async () => (await import("./restore")).restore,
  },
  {
    usage: "audit",
    summary: "Check that every balance in the ledger equals its entries",
    help: `Checks that every balance in the ledger equals its entries, in the world that DATA_DIR or DATABASE_URL names.
Prints each one that doesn't and exits with 1. It changes nothing, and works while the game runs.`,
    load: async () => (await import("./audit")).audit,
  },
  {
    usage: "role EMAIL ROLE",
    summary: "Make someone a moderator or an operator, or take the role away",
    help: `Gives the account with that e-mail address a role. It takes effect at once, and works while the game runs.

  moderator  Works the moderators' desk
  operator   Moderates too, appoints others and sees the operator's pages
  none       Takes the role away`,
    load: async () => (await import("./role")).role,
  },
  {
    usage: "reset-link EMAIL",
    summary: "Print a one-time link that sets a new password",
    help: `Prints a link that sets a new password for the account with that e-mail address. Give it only to the account's
owner. It works once, within ${RESET_LINK_LASTS / HOUR} hours. Its address comes from PUBLIC_URL, or else HOST and PORT.
The command works while the game runs.`,
    load: async () => (await import("./reset-link")).resetLink,
  },
];
