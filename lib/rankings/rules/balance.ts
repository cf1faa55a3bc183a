import { SECOND } from "@/lib/platform/rules/time";

export const LINES_PER_PAGE = 25;
/** One point for each world day. */
export const HISTORY_POINTS = 120;
/** Real time. In a world so fast that an hour is shorter, hours are skipped rather than the database kept busy. */
export const LEAST_GAP = 5 * SECOND;
