import { MINUTE, SECOND } from "@/lib/platform/rules/time";

export const LINES_PER_PAGE = 25;
/** One point for each world day. */
export const HISTORY_POINTS = 120;
/** Real time. In a world so fast that an hour is shorter, hours are skipped rather than the database kept busy. */
export const LEAST_GAP = 5 * SECOND;
/** Where a tally stops, which is all that its column holds. */
export const MOST_POINTS = 2 ** 31 - 1;
/** Real time. How often an open battle ranking asks for other clubs' contests. */
export const BATTLES_REFRESH = 15 * SECOND;
/** A ranking of this many is reused for this much real time by each process, or a live one for `BATTLES_REFRESH`. */
export const LONG_ORDER = { from: 1000, reusedFor: MINUTE } as const;
