import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

/** The pause between one move by a table's computer traders and their next. */
export const TRADER_PAUSE = { min: 0.9 * SECOND, max: 1.7 * SECOND } as const;
/** How long an offer lies on the table before a computer trader answers it, so that people can read it too. */
export const TRADER_READING_TIME = 1.2 * SECOND;
/** A computer trader offers this many of its own for as many of the other's. */
export const TRADER_OFFER_SIZE = 2;

/** An opportunist always snatches this many tokens or more. With fewer it minds what it may cost. */
export const IRRESISTIBLE_TOKENS = 4;
export const SNATCH_CHANCE = { nature: 0.35, forced: 0.45, shame: 0.15, judge: 0.1 } as const;
/** A fair judge suspends a club for its second snatch at the table. */
export const SUSPENDED_AT_SNATCHES = 2;

// The market

/** World time between one round of handshakes offered to a club and the next. */
export const HANDSHAKES_EVERY = 8 * HOUR;
/** How many of a club's own good they ask for one of another. */
export const HANDSHAKE_RATE = { good: 1.5, trusted: 1.25 } as const;
/** A handshake is worth this many hours of the club's production, which bounds what a snatch can gain. */
export const HANDSHAKE_HOURS = 0.5;
/** They take a club's even offers up to this many hours of its production, within this much world time. */
export const APPETITE = { hours: 2, within: DAY } as const;
/** Real time. People get the first go at an offer to everyone. */
export const ANSWER_AFTER = { addressed: 5 * SECOND, public: 2 * MINUTE } as const;
/** Real time. An answer later than this was due while the server was off. */
export const ANSWER_GRACE = MINUTE;
