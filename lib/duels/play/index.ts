import { askForResult, attend, carryOn, join } from "./commands/seat";
import { playFriendly } from "./commands/friendly";
import { giveOrder, makeCall } from "./commands/touchline";
import { beat } from "./jobs/beat";
import { whistle } from "./jobs/whistle";
import { currentDuels } from "./queries/current";
import { duelHighlights } from "./queries/highlights";
import { listDuels } from "./queries/list";
import { duelReplay } from "./queries/replay";
import { duelState } from "./queries/state";

export { forgetOldDuels } from "./forget";
export { takeLoot } from "./pool";
export { purseLeft } from "./purse";
export { duelsOf } from "./queries/list";
export { duelSettled } from "./settle";
export { nextDuelAt, startDuel } from "./start";

export const duelCommands = [playFriendly, join, attend, carryOn, askForResult, giveOrder, makeCall] as const;
export const duelQueries = [duelState, currentDuels, listDuels, duelReplay, duelHighlights] as const;
export const duelJobs = [whistle, beat] as const;
