import { answerHandlers, answerJobs } from "./alliances/answers";
import { manner } from "./alliances/queries/manner";
import { trade, wakeTraders } from "./jobs/trade";
import { stallCommands, stallHandlers, stallJobs, stallQueries } from "./market";
import { takeTurn } from "./turn/turn";
import { noticeAttack, sendHelp } from "./war/help";
import { hearPlan, noticePlan } from "./war/plans";

export { agentFor, type Agent } from "./agent";
export { shopFor } from "./turn/shop";
export { chalkUpBoard, train } from "./turn/team";
export { nearestHomes } from "./war/attack";
export { troopsToSpare } from "./war/plans";
export { populateWorld, wakeComputerClubs } from "./populate";

export const computerCommands = [...stallCommands] as const;
export const computerQueries = [...stallQueries, manner] as const;
export const computerJobs = [trade, ...stallJobs, takeTurn, sendHelp, hearPlan, ...answerJobs] as const;
export const computerHandlers = [wakeTraders, ...stallHandlers, ...answerHandlers, noticeAttack, noticePlan] as const;
