import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import type { Terms } from "@/lib/trading/rules/market/deal";
import type { Reputation } from "@/lib/trading/rules/market/reputation";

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

export function handshakeAmounts(hourly: number, { name }: Reputation): Pick<Terms, "giveAmount" | "askAmount"> {
  const giveAmount = Math.ceil((hourly * HANDSHAKE_HOURS) / 20) * 20;
  return { giveAmount, askAmount: giveAmount * HANDSHAKE_RATE[name === "trusted" ? "trusted" : "good"] };
}

/** How much of an offer they take, given how much they will still `spend` on its club. Never more out than in. */
export function amountWanted(
  { form, gives, giveAmount, asks, askAmount, left }: Terms & { left: number },
  spend: number,
): number {
  if (askAmount > giveAmount) return 0;
  const isStandingRate = gives !== "gold" && asks !== "gold" && giveAmount >= askAmount * STANDING_RATE;
  const affordable = isStandingRate ? left : Math.min(left, Math.floor((Math.max(0, spend) * giveAmount) / askAmount));
  return form === "sealed" || affordable === left ? affordable : 0;
}
