import { DAY } from "@/lib/platform/rules/time";

export const REPORT_REASONS = ["abuse", "spam", "cheating", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** How many of the messages before a reported one are copied with it. */
export const LINES_OF_CONTEXT = 5;
export const CASES_SHOWN = 50;

// On the real clock.
export const REPORT_RATE = { max: 30, per: DAY } as const;
export const REPORTS_KEPT_FOR = 90 * DAY;
