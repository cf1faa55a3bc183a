import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

// All on the real clock.

export const SIGNALS_KEPT_FOR = 30 * DAY;
/** New evidence waits this long, so that one run scores many accounts. */
export const RESCORE_AFTER = 10 * SECOND;

export const VISIT = {
  /** A longer silence ends a visit. */
  gap: 10 * MINUTE,
  /** An account's latest visits that are scored. */
  scored: 500,
  /** How many of them are traced to whoever had just left, if it keeps no cookies. */
  traced: 30,
  /** Beyond these, an account that keeps changing its cookies is not recorded. */
  mostADay: 200,
  browsersAMinute: 6,
} as const;

export const FLAG_FROM = 60;
export const TOP_SCORE = 100;

/** The most that each reason adds to a pair's score. */
export const POINTS = {
  comeback: 80,
  device: 60,
  fingerprint: 40,
  noCookies: 52,
  bothPrivate: 10,
  roaming: 8,
  givesToTwin: 24,
  address: 15,
  network: 5,
  handovers: 35,
  createdTogether: 10,
  gifts: 60,
  raids: 25,
  conquests: 30,
  thrownDuels: 40,
  reinforcements: 20,
  errands: 35,
  funnel: 20,
  sideBySide: -15,
  ownMachines: -20,
} as const;

/** How much of each earns those points in full. Benefits count once in each `OCCASION`. */
export const IN_FULL = {
  givesToTwin: 2,
  errands: 5,
  gifts: 10,
  raids: 6,
  conquests: 2,
  thrownDuels: 4,
  reinforcements: 5,
} as const;
export const OCCASION = 6 * HOUR;
/** Gifts that add up to less on one occasion are small change. */
export const SMALLEST_GIFT = 50;
/** Fewer than these could be chance. */
export const AT_LEAST = {
  sideBySide: 3,
  noCookies: 2,
  handovers: 2,
  dealings: 2,
  errands: 3,
  reinforcements: 3,
  occasionsToFeed: 3,
} as const;

export const HOLDERS = {
  /** A value counts in full up to this many accounts, and falls with the square beyond. */
  few: 6,
  /** Beyond this it is a crowd's, and leads to no pair. */
  crowd: 12,
  /** No more than this are counted. */
  most: 50,
} as const;

/** A fingerprint or address is an account's usual one from this share of its visits. */
export const USUAL_SHARE = 0.25;
/** Private windows earn their points in full if only the pair has the fingerprint, and never less than this share. */
export const NO_COOKIES_ON_ANY_PHONE = 0.75;
/** An account's different addresses, in all and for each of its visits. */
export const ROAMING = { addresses: { from: 1, inFull: 3 }, share: { from: 0.6, inFull: 0.8 } } as const;
/** A computer in a public place says little until both accounts have made this many visits. */
export const SETTLED_AFTER_VISITS = 5;
/** As long as the silence that ends a visit. */
export const HANDOVER_WITHIN = VISIT.gap;
/** Times of day this close are the same habit. */
export const SAME_HOURS = HOUR;
/** How unlikely by chance handovers must be, as a natural logarithm. */
export const HANDOVER_SURPRISE = { from: 1, inFull: 13 } as const;
/** A benefit this soon after the giver left is put down to that visit. */
export const ERRAND_WITHIN = 2 * HOUR;
/** The share of a giver's visits that must be such errands. */
export const ERRAND_SHARE = { from: 0.35, inFull: 0.65 } as const;
export const CREATED_TOGETHER_WITHIN = 30 * MINUTE;

/** A pair that was ruled on returns when its reasons gain this many points, or goods flow on this many more occasions. */
export const NEW_EVIDENCE = { points: 15, occasions: 7 } as const;

export const HOUSEHOLD = {
  most: 4,
  /** Whoever leaves still belongs this long, so that nobody steps out for one raid. */
  notice: 7 * DAY,
  invitationLasts: 7 * DAY,
} as const;
