import { pino } from "pino";
import { connect } from "@/lib/platform/db";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { readSettings } from "../game-runtime";
import { reachWorld } from "../stored-world";
import type { CliCommand } from "./command";

export const audit: CliCommand = {
  usage: "audit",
  summary: "Check that every balance in the ledger equals its entries",
  help: `Checks that every balance in the ledger equals its entries, in the world that DATA_DIR or DATABASE_URL names.
Prints each one that doesn't and exits with 1. It changes nothing, and works while the game runs.`,
  async run(shutdown) {
    const config = readSettings();
    const db = connect(await reachWorld(shutdown, config), pino({ level: config.logLevel }));
    shutdown.defer(() => db.$disconnect());
    const problems = await auditLedger(db);
    console.log(problems.length === 0 ? "The ledger is sound: every balance equals its entries." : problems.join("\n"));
    await shutdown.exit(problems.length === 0 ? 0 : 1);
  },
};
