import { caseHandlers, reviewFlags } from "./cases/upkeep";
import { appeal, hearAppeal } from "./commands/appeal";
import { claim, release } from "./commands/claim";
import { report } from "./commands/report";
import { rule } from "./commands/rule";
import { undo } from "./commands/undo";
import { caseFile } from "./queries/case";
import { flags } from "./queries/flags";
import { log } from "./queries/log";
import { queue } from "./queries/queue";
import { standing } from "./queries/standing";
import { collectDebt, resumeCollecting } from "./rulings/debts";

export { forgetOldDevices } from "./cases/comebacks";
export { forgetOldCases, openDesk } from "./cases/upkeep";

export const moderationCommands = [claim, release, rule, undo, appeal, hearAppeal, report] as const;
export const moderationQueries = [flags, queue, caseFile, log, standing] as const;
export const moderationJobs = [reviewFlags, collectDebt] as const;
export const moderationHandlers = [...caseHandlers, resumeCollecting] as const;
