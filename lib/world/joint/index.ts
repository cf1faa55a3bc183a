import { alarmHandlers } from "./alarm";
import { confirmPlan, declinePlan } from "./commands/answer";
import { callOffPlan } from "./commands/call-off";
import { drawPlan } from "./commands/draw";
import { revisePlan } from "./commands/revise";
import { forgetPlan } from "./jobs/forget";
import { setOut } from "./jobs/set-out";
import { alerts, attacks } from "./queries/attacks";
import { forces } from "./queries/forces";
import { muster } from "./queries/muster";
import { plans } from "./queries/plans";
import { posts } from "./queries/posts";
import { planHandlers } from "./upheavals";

export const jointCommands = [drawPlan, revisePlan, callOffPlan, confirmPlan, declinePlan] as const;
export const jointQueries = [plans, attacks, alerts, forces, posts, muster] as const;
export const jointJobs = [setOut, forgetPlan] as const;
export const jointHandlers = [...planHandlers, ...alarmHandlers] as const;
