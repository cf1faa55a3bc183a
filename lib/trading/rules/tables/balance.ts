import { MINUTE, SECOND } from "@/lib/platform/rules/time";

export const SEATS = 3;
export const TOKENS_DEALT = 5;
export const POINTS = { own: 1, foreign: 2 } as const;

/** Of each good, on each side of an offer. */
export const AMOUNT = { min: 0, max: 20 } as const;
export const MAX_OPEN_OFFERS_TO_ONE = 2;

export const HALVES = 2;
export const HALF_LENGTH = 45 * SECOND;

/** How long a quick match waits for people before computer clubs take the empty seats. */
export const QUICK_MATCH_WAIT = 20 * SECOND;
export const CLOSES_UNATTENDED_AFTER = 2 * MINUTE;
/** A browser may slow a hidden tab's timers to one a minute, which is still often enough. */
export const STAY_EVERY = 20 * SECOND;

export const RECENT_TABLES = 10;
