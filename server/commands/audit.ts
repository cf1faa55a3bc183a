import { pino } from "pino";
import { connect } from "@/lib/platform/db";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { readSettings } from "../settings";
import { reachWorld } from "../stored-world";
import type { Run } from "./command";

export const audit: Run = async (shutdown) => {
  const config = readSettings();
  const db = connect(await reachWorld(shutdown, config), pino({ level: config.logLevel }));
  shutdown.defer(() => db.$disconnect());
  const problems = await auditLedger(db);
  console.log(problems.length === 0 ? "The ledger is sound: every balance equals its entries." : problems.join("\n"));
  await shutdown.exit(problems.length === 0 ? 0 : 1);
};
