import type { Stock } from "@/lib/platform/rules/resources";
import type { Agent, Seen } from "../agent";
import { shoppingFor } from "../rules/builder";

/** Buys what a cost still needs at another computer club's stall, and says whether it can now be paid. */
export async function shopFor(
  agent: Agent,
  { stock, good: payWith }: Pick<Seen<"ground.mine">, "stock" | "good">,
  cost: Stock,
): Promise<boolean> {
  const list = shoppingFor(cost, stock, payWith);
  if (!list?.length) return list !== undefined;
  const seller = await agent.context.db.club.findFirst({
    where: { accountId: null, id: { not: agent.clubId } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const purchase of list) {
    if (!seller || !(await agent.try("market.buy", { sellerId: seller.id, ...purchase, payWith }))) return false;
  }
  return true;
}
