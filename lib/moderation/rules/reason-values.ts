import { HOLDERS } from "@/lib/fair-play/rules/balance";
import type { Reason } from "@/lib/fair-play/rules/scoring/reasons";

/** What a reason's message is filled in with. */
export function reasonValues(
  { count, holders = 0, amount = 0, byChance, fromId }: Reason,
  { firstId, secondId }: { readonly firstId: string; readonly secondId: string },
  people: readonly { readonly accountId: string; readonly name: string }[],
): Record<"count" | "amount" | "others", number> & Record<"from" | "to" | "orMore" | "byChance", string> {
  const nameOf = (id: string): string => people.find(({ accountId }) => accountId === id)?.name ?? id;
  const [giverId, takerId] = fromId === secondId ? [secondId, firstId] : [firstId, secondId];
  const crowd = { others: Math.max(0, holders - 2), orMore: holders >= HOLDERS.most ? "+" : "" };
  return {
    count,
    amount,
    byChance: String(byChance ?? "unknown"),
    ...crowd,
    from: nameOf(giverId),
    to: nameOf(takerId),
  };
}
