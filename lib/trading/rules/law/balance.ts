import { DAY, HOUR } from "@/lib/platform/rules/time";

// Every time on this page is world time.

export const LAW_NOTICE = 24 * HOUR;
/** How long a victim has to complain, a shame counts, and a case waits for its ruling. */
export const COMPLAINT_LIFE = 7 * DAY;
export const SHAMES_TO_BAR = 2;
export const BAR_LENGTH = 48 * HOUR;
export const PENALTY_PERCENT = 30;
export const COLLECT_EVERY = HOUR;
export const STATEMENT_LENGTH = { min: 0, max: 200 } as const;
export const CASES_PER_PAGE = 20;
/** After it would have lapsed, and once nothing is owed. */
export const CASES_KEPT_FOR = 90 * DAY;
