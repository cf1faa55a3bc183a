import { notifyEach } from "@/lib/inbox";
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
  const broken = offers.filter(({ gives, left, feeLeft }) => {
    const isNeeded = lacking[gives] > 0;
    lacking[gives] -= left + feeLeft;
    return isNeeded;
  });
  await withdraw(context, broken, "cancelled");
  await notifyEach(
    context,
    broken.map(({ gives, left }) => ({
      clubIds: [offererId],
      notice: { kind: "sealBroken", params: { gives, giveAmount: left }, href: "/trade/market" },
    })),
  );
}
