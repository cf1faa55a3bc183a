import type { Stock } from "@/lib/platform/rules/resources";
import { VAN_RATE } from "./balance";
import { NO_STOCK, type Good } from "./stock";
import { shortage, type Shortage } from "./works";

export interface Swap {
  readonly give: Good;
  readonly take: Good;
  /** How much is taken. */
  readonly amount: number;
}

export type SwapProblem =
  { readonly reason: "sameGood" } | { readonly reason: "noRoom"; readonly room: number } | Shortage;

export const priceOf = ({ give, amount }: Swap): Stock => ({ ...NO_STOCK, [give]: amount * VAN_RATE });

export function swapProblem(swap: Swap, stock: Stock, capacity: number): SwapProblem | undefined {
  if (swap.give === swap.take) return { reason: "sameGood" };
  const room = Math.max(0, capacity - stock[swap.take]);
  return shortage(priceOf(swap), stock) ?? (swap.amount > room ? { reason: "noRoom", room } : undefined);
}
