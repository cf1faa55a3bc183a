import { advanceMatch } from "./commands/advance";
import { makeCall } from "./commands/call";
import { giveOrder } from "./commands/order";
import { saveGhostBoard } from "./commands/save-ghost-board";
import { testGhostBoard } from "./commands/test-ghost-board";
import { ghostBoard } from "./queries/ghost-board";
import { matchHighlights } from "./queries/highlights";
import { goalReplay } from "./queries/replay";
import { matchState } from "./queries/state";

export { forgetReplays } from "./forget-replays";
export { allowGhostRules, loadGhostBoard } from "./ghost-board";
export { highlightsOf } from "./highlights";
export { contestOrderTask, contestTask, openContest, type Contest } from "./live/contest";
export { dugoutNoteSchema } from "./live/highlights";
export { pack, unpack } from "./live/packing";
export { replaySchema } from "./live/replays";
export { bySide, eventSchema, frameSchema, standingSchema, type Intervention } from "./live/schemas";
export { programmeOf } from "./queries/state";
export { matchFinished, teamSchema } from "./live/store";
export { advanceTask, checkpointOf, type Progress } from "./live/tasks";
export { openMatch, playUnwatched } from "./open";

export const matchCommands = [advanceMatch, giveOrder, makeCall, saveGhostBoard, testGhostBoard] as const;
export const matchQueries = [matchState, goalReplay, matchHighlights, ghostBoard] as const;
