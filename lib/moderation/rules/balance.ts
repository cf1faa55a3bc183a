import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";

export const REASON = { min: 3, max: 500 } as const;
export const APPEAL = { min: 1, max: 2000 } as const;
/** How long a mute, a bar or a suspension may last. */
export const HOURS = { min: 1, max: 365 * 24 } as const;
export const ACCOUNTS_A_RULING = 200;

/** How much of a case is copied as its evidence. */
export const KEPT = { pairs: 100, timelines: 12, visitsEach: 150, timesEach: 50 } as const;
export const SHOWN = { cases: 50, earlierCases: 20, log: 50, flags: 500 } as const;

export const URGENCY = {
  /** A flag has its best pair's score, and these. */
  oneAlliance: 15,
  eachAccountAfterTwo: 3,
  mostForSize: 15,
  /** A report has its gravest reason's figure, and these. */
  reason: { abuse: 60, cheating: 45, spam: 35, other: 30 },
  eachFurtherReport: 10,
  mostForReports: 30,
  appeal: 70,
  appealWhileShutOut: 110,
  /** The queue calls a case urgent, or pressing, from these. */
  urgent: 100,
  pressing: 70,
} as const;

// On the real clock.
export const CLAIM_LASTS = 30 * MINUTE;
export const CASES_KEPT_FOR = 365 * DAY;
/** The database's trigger holds the same figure. */
export const LOG_KEPT_FOR = 730 * DAY;

// On the world's.
export const COLLECT_EVERY = HOUR;
/** A moderator who leaves an alliance keeps an interest in it this long. */
export const INTEREST_LASTS = 30 * DAY;
