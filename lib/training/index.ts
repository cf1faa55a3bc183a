import { savePlan } from "./commands/save-plan";
import { plan } from "./queries/plan";
import { report } from "./queries/report";

export { holdSession } from "./sessions";

export const trainingCommands = [savePlan] as const;
export const trainingQueries = [plan, report] as const;
