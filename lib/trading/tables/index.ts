import { checkSeat, watchSeats } from "./attendance";
import { closeIfUnattended, forceOffers, meetDeadline } from "./change";
import { addComputer } from "./commands/add-computer";
import { cancelOffer } from "./commands/cancel-offer";
import { done } from "./commands/done";
import { join } from "./commands/join";
import { accuse, giveShame, giveVerdict } from "./commands/judging";
import { giveUpSeat, leave } from "./commands/leave";
import { makeOffer } from "./commands/make-offer";
import { open } from "./commands/open";
import { playAgain } from "./commands/play-again";
import { quickMatch } from "./commands/quick-match";
import { respondToOffer } from "./commands/respond-to-offer";
import { stay, stepAway } from "./commands/stay";
import { payPrize } from "./prize";
import { invitation } from "./queries/invitation";
import { log } from "./queries/log";
import { mine } from "./queries/mine";
import { results } from "./queries/results";
import { state } from "./queries/state";

export const tableMoves = {
  makeOffer,
  respondToOffer,
  cancelOffer,
  setDone: done,
  giveShame,
  accuse,
  giveVerdict,
  stayAtTable: stay,
  stepAway,
} as const;

export const tableCommands = [
  open,
  join,
  quickMatch,
  playAgain,
  addComputer,
  leave,
  ...Object.values(tableMoves),
] as const;
export const tableQueries = [state, invitation, mine, results, log] as const;
export const tableJobs = [meetDeadline, forceOffers, closeIfUnattended, checkSeat, payPrize] as const;
export const tableHandlers = [giveUpSeat, watchSeats] as const;
