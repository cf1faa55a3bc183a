import { advanceMatch } from "./commands/advance";
import { giveOrder } from "./commands/order";
import { goalReplay } from "./queries/replay";
import { matchState } from "./queries/state";

export { matchFinished } from "./live/store";
export { openMatch, playUnwatched } from "./open";

export const matchCommands = [advanceMatch, giveOrder] as const;
export const matchQueries = [matchState, goalReplay] as const;
