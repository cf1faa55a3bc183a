import type { Stop } from "@/lib/match/rules/events";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

// World time.

export const DUELS_A_PAIR = { max: 2, per: DAY } as const;
export const POOL = { shareOfStores: 1 / 3, halvedFor: DAY } as const;
/**
 * The least loot that raises a shield or halves the next pool, so that a friend's token raid does neither: so many
 * hours of the ground's production, and this share of the pool that winning its stands would have reached.
 */
export const REAL_LOOT = { hours: 2, share: 0.1 } as const;
/** The share of the pool won, by stars. */
export const LOOT_SHARES = [0, 0.25, 0.75, 1] as const;
/** The most that challenges win a club in a day: so many hours of its own production, or `least` if that is more. */
export const CHALLENGE_PURSE = { hours: 2, least: 2500, per: DAY } as const;
export const ROUT_MARGIN = 3;
export const SHIELD = { least: 4 * HOUR, aGoal: HOUR, most: 8 * HOUR } as const;

/** For a win away, by stars, and for a win at home. Each rating point by which the loser is better adds one. */
export const TROPHIES = { attack: [0, 0, 20, 30], defence: 15, mostForRating: 10 } as const;
/** A loser whose eleven is rated this far below his best is noted as having thrown the duel. */
export const THROWN_BY = 10;
export const LIVE_GATE_FACTOR = 2;

// Real time.

export const ALERT_TIME = 10 * SECOND;
export const FRIENDLIES = { max: 12, per: HOUR } as const;
export const KEPT_FOR = { replays: 14 * DAY, duels: 30 * DAY } as const;
export const DUELS_PER_PAGE = 20;

export const LIVE = {
  /** Match seconds to a real second. */
  speed: 2,
  /** An open page says so this often, and a coach who hasn't been heard for longer has left. */
  attendEvery: 5 * SECOND,
  goneAfter: 20 * SECOND,
  /** A passage later than this was held up by the server, and nobody is taken to have left meanwhile. */
  lateAfter: 3 * SECOND,
  /** From the alert. Whatever is left by then is played by the Ghost Boards. */
  longest: 12 * MINUTE,
} as const;

/** The longest that play waits for a coach. */
export const PAUSES: Readonly<Record<Stop | "kickOff", number>> = {
  kickOff: 15 * SECOND,
  goal: 15 * SECOND,
  halfTime: 15 * SECOND,
  redCard: 10 * SECOND,
  injury: 10 * SECOND,
  prompt: 7 * SECOND,
  stoppage: 0,
  fullTime: 0,
};
/** The longest that it waits for someone who is only watching. */
export const GLANCE = 3 * SECOND;
