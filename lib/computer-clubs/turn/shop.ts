import type { Stock } from "@/lib/platform/rules/resources";
import type { Seen } from "../agent";
import { shoppingFor } from "../rules/builder";
import type { Mind } from "./mind";

/** Buys what a cost still needs at another computer club's stall, and says whether it can now be paid. */
export async function shopFor(
  mind: Mind,
  { stock, good: payWith }: Seen<"ground.mine">,
  cost: Stock,
): Promise<boolean> {
  const list = shoppingFor(cost, stock, payWith);
  if (!list?.length) return list !== undefined;
  const seller = await mind.context.db.club.findFirst({
    where: { accountId: null, id: { not: mind.clubId } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const purchase of list) {
    if (!seller || !(await mind.try("market.buy", { sellerId: seller.id, ...purchase, payWith }))) return false;
  }
  return true;
}
