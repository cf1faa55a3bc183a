import { SECOND } from "@/lib/platform/rules/time";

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
