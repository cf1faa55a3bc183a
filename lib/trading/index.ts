import { closeIfUnattended, meetDeadline } from "./change";
import { addComputer } from "./commands/add-computer";
import { cancelOffer } from "./commands/cancel-offer";
import { done } from "./commands/done";
import { join } from "./commands/join";
import { leave } from "./commands/leave";
import { makeOffer } from "./commands/make-offer";
import { open } from "./commands/open";
import { playAgain } from "./commands/play-again";
import { quickMatch } from "./commands/quick-match";
import { respondToOffer } from "./commands/respond-to-offer";
import { stay } from "./commands/stay";
import { invitation } from "./queries/invitation";
import { mine } from "./queries/mine";
import { state } from "./queries/state";

export type { TableCaller } from "./access";
export { TABLE_JOB } from "./change";
export { tableChanged, tableStarted, type TableChanged } from "./news";
export { holdTable } from "./store";

export const tableMoves = { makeOffer, respondToOffer, cancelOffer, setDone: done, stayAtTable: stay } as const;

export const tableCommands = [
  open,
  join,
  quickMatch,
  playAgain,
  addComputer,
  leave,
  ...Object.values(tableMoves),
] as const;
export const tableQueries = [state, invitation, mine] as const;
export const tableJobs = [meetDeadline, closeIfUnattended] as const;
