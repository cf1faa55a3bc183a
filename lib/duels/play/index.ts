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

export const playCommands = [playFriendly, join, attend, carryOn, askForResult, giveOrder, makeCall] as const;
export const playQueries = [duelState, currentDuels, listDuels, duelReplay, duelHighlights] as const;
export const playJobs = [whistle, beat] as const;
