import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import type { Terms } from "@/lib/trading/rules/market/deal";
import type { Reputation } from "@/lib/trading/rules/market/reputation";
import { HANDSHAKE_HOURS, HANDSHAKE_RATE } from "./balance";

export function handshakeAmounts(hourly: number, { name }: Reputation): Pick<Terms, "giveAmount" | "askAmount"> {
  const giveAmount = Math.ceil((hourly * HANDSHAKE_HOURS) / 20) * 20;
  const rate = HANDSHAKE_RATE[name === "trusted" ? "trusted" : "good"];
  return { giveAmount, askAmount: Math.round(giveAmount * rate) };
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
