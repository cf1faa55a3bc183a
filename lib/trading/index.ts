import { checkSeat } from "./tables/attendance";
import { closeIfUnattended, forceOffers, meetDeadline } from "./tables/change";
import { addComputer } from "./tables/commands/add-computer";
import { cancelOffer } from "./tables/commands/cancel-offer";
import { done } from "./tables/commands/done";
import { join } from "./tables/commands/join";
import { accuse, giveShame, giveVerdict } from "./tables/commands/judging";
import { leave } from "./tables/commands/leave";
import { makeOffer } from "./tables/commands/make-offer";
import { open } from "./tables/commands/open";
import { playAgain } from "./tables/commands/play-again";
import { quickMatch } from "./tables/commands/quick-match";
import { respondToOffer } from "./tables/commands/respond-to-offer";
import { stay, stepAway } from "./tables/commands/stay";
import { payPrize } from "./tables/prize";
import { invitation } from "./tables/queries/invitation";
import { log } from "./tables/queries/log";
import { mine } from "./tables/queries/mine";
import { results } from "./tables/queries/results";
import { state } from "./tables/queries/state";

export { lawCommands, lawHandlers, lawJobs, lawQueries } from "./law";
export { barredTraderHandlers } from "./market/barred";
export { findOffer, offerMade, offerWithdrawn, type Offer } from "./market/offers";
export { marketCommands, marketJobs, marketMoves, marketQueries } from "./market";
export { loadReputations } from "./market/reputations";
export { tradeMade } from "./market/take";
export { loadParty } from "./market/traders";
export { withdrawOffers } from "./law/debts";
export { breakSeals } from "./market/unseal";
export type { TableCaller } from "./tables/access";
export { watchSeats } from "./tables/attendance";
export { TABLE_JOB } from "./tables/change";
export { forgetOldPrices } from "./market/price-book";
export { forgetOldTables } from "./tables/ending";
export { tableChanged, tradersCalled, type TableChanged } from "./tables/news";
export { holdTable } from "./tables/store";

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
export { returnOffers } from "./market/closing";
export { giveUpSeat } from "./tables/commands/leave";
