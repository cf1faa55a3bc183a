import { MINUTE } from "@/lib/platform/rules/time";

export const ANNOUNCEMENT = { min: 1, max: 500 } as const;
/** Real hours that an announcement can stay up. */
export const ANNOUNCEMENT_HOURS = { min: 1, max: 720 } as const;
export const MOST_ANNOUNCEMENTS = 3;
/** Real days, in UTC, that the economy's figures go back. */
export const ECONOMY_DAYS = 14;
/** A world of this many accounts is counted by the worker, at most this often in real time, and not on request. */
export const CENSUS = { fromAccounts: 1000, leastGap: 10 * MINUTE } as const;
