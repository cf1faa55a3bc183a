import { barredTraderHandlers } from "./barred";
import { returnOffers } from "./closing";
import { acceptOffer } from "./commands/accept";
import { cancelMarketOffer } from "./commands/cancel";
import { declineOffer } from "./commands/decline";
import { postOffer } from "./commands/offer";
import { snatchOffer } from "./commands/snatch";
import { expireOffer } from "./jobs/expire-offer";
import { board } from "./queries/board";
import { findClubs } from "./queries/clubs";
import { history } from "./queries/history";
import { ownStall } from "./queries/mine";
import { prices } from "./queries/prices";
import { quoteOffer } from "./queries/quote";
import { reputation } from "./queries/reputation";

export const marketMoves = {
  offer: postOffer,
  cancel: cancelMarketOffer,
  decline: declineOffer,
  accept: acceptOffer,
  snatch: snatchOffer,
} as const;

export const marketCommands = Object.values(marketMoves);
export const marketQueries = [board, ownStall, quoteOffer, history, prices, reputation, findClubs] as const;
export const marketJobs = [expireOffer] as const;
export const marketHandlers = [...barredTraderHandlers, returnOffers] as const;
