import { DAY, MINUTE, SECOND } from "@/lib/platform/rules/time";

export const SEATS = 3;
export const TOKENS_DEALT = 5;
export const POINTS = { own: 1, foreign: 2 } as const;

/** Of each good, on each side of an offer. */
export const AMOUNT = { min: 0, max: 20 } as const;
export const MAX_OPEN_OFFERS_TO_ONE = 2;

export const HALVES = 2;
export const HALF_LENGTH = 45 * SECOND;

/** How long an offer can lie unanswered under forced trade. */
export const FORCED_AFTER = 10 * SECOND;
/** Whoever starts a half with `barredAt` shame tokens is dealt only `tokensDealt`. */
export const SHAME = { barredAt: 2, tokensDealt: 3 } as const;
/** What a guilty club hands over beyond the goods themselves. */
export const FINE = 3;
/** The time to give shame or to accuse, and then the judge's time to rule on the latest accusation. */
export const JUDGING_LENGTH = 15 * SECOND;
/** The last shame token or verdict stays on the table for this long before the next deal. */
export const VERDICT_PAUSE = 2.5 * SECOND;

/** How long a quick match waits for people before computer clubs take the empty seats. */
export const QUICK_MATCH_WAIT = 20 * SECOND;
/** Long enough for a reload or a tunnel. */
export const COVERED_AFTER = 15 * SECOND;
export const CLOSES_UNATTENDED_AFTER = 2 * MINUTE;

/** The daily prize is `hours` of production for `par` points a half from each club, and never over `mostHours`. */
export const PRIZE = { hours: 3, mostHours: 5, par: 8 } as const;
/** The most trades or snatches by one person in a half that count for the world's averages, which no script can bend. */
export const MOST_COUNTED_A_HALF = 10;

export const RECENT_TABLES = 10;
export const TABLES_KEPT_FOR = 90 * DAY;
export const LOG_PAGE = 1000;
