import { lawCommands, lawHandlers, lawJobs, lawQueries } from "./law";
import { marketCommands, marketHandlers, marketJobs, marketQueries } from "./market";
import { tableCommands, tableHandlers, tableJobs, tableQueries } from "./tables";

export { marketMoves } from "./market";
export { findOffer, offerMade, offersWithdrawn, withdrawOffers, type Offer } from "./market/offers";
export { forgetOldPrices } from "./market/price-book";
export { loadReputations } from "./market/reputations";
export { tradeMade } from "./market/take";
export { loadParty } from "./market/traders";
export { breakSeals } from "./market/unseal";
export { tableMoves } from "./tables";
export type { TableCaller } from "./tables/access";
export { TABLE_JOB } from "./tables/change";
export { forgetOldTables } from "./tables/ending";
export { tableChanged, tradersCalled, type TableChanged } from "./tables/news";
export { holdTable } from "./tables/store";

export const tradingCommands = [...tableCommands, ...marketCommands, ...lawCommands] as const;
export const tradingQueries = [...tableQueries, ...marketQueries, ...lawQueries] as const;
export const tradingJobs = [...tableJobs, ...marketJobs, ...lawJobs] as const;
export const tradingHandlers = [...tableHandlers, ...marketHandlers, ...lawHandlers] as const;
