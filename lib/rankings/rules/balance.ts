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
/** Real time. The longest that a command is taken to be under way. */
export const UNDER_WAY_FOR = MINUTE;
/** Between the hours, the battle rankings are stored again when about this many clubs will have scored. */
export const BATTLES_STORED = { afterClubs: 100, leastGap: MINUTE } as const;
