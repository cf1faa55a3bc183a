import { notify } from "@/lib/inbox";
import type { Context } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { withdraw, type Offer } from "./offers";

/**
 * For visitors who have won the stands: withdraws a club's sealed offers, the largest first, until `wanted` is back in
 * its store. The caller holds the club's lock.
 */
export async function breakSeals(context: Context, offererId: string, wanted: Stock): Promise<void> {
  const offers = (await context.db.marketOffer.findMany({
    where: { offererId, form: "sealed", status: "open" },
    orderBy: [{ left: "desc" }, { at: "asc" }],
  })) as Offer[];
  const lacking = { ...wanted };
  for (const offer of offers) {
    const { gives, left: giveAmount, feeLeft } = offer;
    if (lacking[gives] <= 0) continue;
    lacking[gives] -= giveAmount + feeLeft;
    await withdraw(context, offer, "cancelled");
    await notify(context, [offererId], { kind: "sealBroken", params: { gives, giveAmount }, href: "/trade/market" });
  }
}
