import { sum } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { FULL_LOYALTY, LOYALTY_A_DEALMAKER, LOYALTY_POINT_EVERY } from "./balance";

// Loyalty is kept as the instant at which it is full again, so that it recovers without anything ticking.

export function loyaltyAt(fullAt: number | undefined, now: number): number {
  return Math.max(0, FULL_LOYALTY - Math.max(0, Math.ceil(((fullAt ?? now) - now) / LOYALTY_POINT_EVERY)));
}

/** The new `fullAt` after each Dealmaker has had his say. It never goes below 0, and a part of an hour isn't lost. */
export function afterDealmakers(fullAt: number | undefined, now: number, dealmakers: number, random: Random): number {
  // More than these can't matter.
  const heard = Math.min(dealmakers, Math.ceil(FULL_LOYALTY / LOYALTY_A_DEALMAKER.min));
  const drops = Array.from({ length: heard }, () => random.int(LOYALTY_A_DEALMAKER.min, LOYALTY_A_DEALMAKER.max));
  const lost = sum(drops);
  return Math.min(Math.max(fullAt ?? now, now) + lost * LOYALTY_POINT_EVERY, now + FULL_LOYALTY * LOYALTY_POINT_EVERY);
}
