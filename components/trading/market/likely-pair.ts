import { GOODS, type Resource } from "@/lib/platform/rules/resources";
import type { Need, Own } from "./views";

/** What a club is likeliest to trade: its own good, for what it came for or has least of. */
export function likelyPair({ good, stock }: Own, { want }: Need = {}): { gives: Resource; asks: Resource } {
  const others = GOODS.filter((other) => other !== good);
  const asks = want ?? others.reduce((least, other) => (stock[other] < stock[least] ? other : least));
  return { gives: asks === good ? "gold" : good, asks };
}
