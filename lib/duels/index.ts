import { holidayCommands, holidayJobs, holidayQueries } from "./holiday";
import { ladderCommands, ladderHandlers, ladderJobs, ladderQueries } from "./ladder";
import { playCommands, playJobs, playQueries } from "./play";
import { truceQueries } from "./truce";

export { holidayBegan } from "./holiday/jobs/begin";
export { requireNoHolidayAt } from "./holiday/lookup";
export { startLadder } from "./ladder/jobs/turn-season";
export { forgetOldDuels } from "./play/forget";
export { nextDuelAt } from "./play/pair-limit";
export { takeLoot } from "./play/pool";
export { duelsOf } from "./play/queries/list";
export { duelSettled } from "./play/settle";
export { startDuel } from "./play/start";
export { coversOf } from "./truce/cover";
export { noteAttack, refusalFor, requireMayAttack, termsAmong, termsTowards } from "./truce/guard";
export { longWaitUntil } from "./wait";

export const duelCommands = [...playCommands, ...ladderCommands, ...holidayCommands] as const;
export const duelQueries = [...playQueries, ...truceQueries, ...ladderQueries, ...holidayQueries] as const;
export const duelJobs = [...playJobs, ...ladderJobs, ...holidayJobs] as const;
export const duelHandlers = [...ladderHandlers] as const;
