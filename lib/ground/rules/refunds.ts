/** World times. Either may be long past. */
export interface Raids {
  /** When the last attack on the road arrives. */
  readonly attackUntil: number | null;
  /** When visitors last won the stands and reached the store. */
  readonly raidedAt: number | null;
}

export type RefundProblem = { readonly reason: "attackComing" | "raided" };

/** What was out of the store during a raid stays spent, or any order could hide goods from the loot. */
export const wasRaidedSince = ({ raidedAt }: Raids, paidAt: number): boolean =>
  raidedAt !== null && Math.round(paidAt) < Math.round(raidedAt);

/** Why goods that left a ground's store at `paidAt`, for a builder, the Fanzone or a lorry, can't be had back. */
export function refundProblem(ground: Raids, paidAt: number, now: number): RefundProblem | undefined {
  if (wasRaidedSince(ground, paidAt)) return { reason: "raided" };
  return ground.attackUntil !== null && ground.attackUntil > now ? { reason: "attackComing" } : undefined;
}
