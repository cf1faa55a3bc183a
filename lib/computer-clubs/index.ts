import { answerHandlers, answerJobs } from "./alliances/answers";
import { manner } from "./alliances/manner";
import { trade, wakeTraders } from "./jobs/trade";
import { stallHandlers, stallJobs, stallQueries } from "./market/operations";
import { takeTurn } from "./turn/turn";

export { stallCommands } from "./market/operations";
export { populateWorld, wakeComputerClubs } from "./populate";

export const computerQueries = [...stallQueries, manner] as const;
export const computerJobs = [trade, ...stallJobs, takeTurn, ...answerJobs] as const;
export const computerHandlers = [wakeTraders, ...stallHandlers, ...answerHandlers] as const;
