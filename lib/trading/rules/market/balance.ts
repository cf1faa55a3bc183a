import { DAY, HOUR } from "@/lib/platform/rules/time";

// Every time on this page is world time unless it says otherwise.

export const MAX_AMOUNT = 1_000_000;
/** What a form suggests. */
export const USUAL_AMOUNT = 100;
export const OFFER_LIFE = 48 * HOUR;
export const MAX_OPEN_OFFERS = 12;
/** Open or closed, within an offer's life. */
export const MAX_RECENT_OFFERS = 300;
export const OFFERS_PER_PAGE = 20;
export const TRADES_PER_PAGE = 20;
export const TRADES_KEPT_FOR = 90 * DAY;
export const CLUBS_FOUND = 8;

/** Computer clubs always sell a good for this many of another. */
export const STANDING_RATE = 2;

/** In percent. It rises through a bad name, and is highest from `worstScore` down. */
export const FEE = { least: 10, most: 30, worstScore: 10 } as const;

export const REPUTATION = {
  fadesOver: 30 * DAY,
  /** Every club starts as if it had `weight` points of history at this score. */
  start: { score: 60, weight: 10 },
  /** Dealings with one partner worth this much weigh one point. Four times as much weighs two. */
  valueOfAPoint: 100,
  mostFromOnePartner: 5,
  shortCounts: 3,
  snatchCounts: 4,
} as const;
/** The lowest score of each name but the worst. */
export const NAME_FROM = { trusted: 80, good: 55, doubtful: 40 } as const;

/** Real time: how far back each price chart looks, and the step between its points. */
export const PRICE_RANGES = {
  days: { span: 2 * DAY, step: HOUR },
  month: { span: 30 * DAY, step: DAY },
} as const;
