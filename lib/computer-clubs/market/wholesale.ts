import { loadBadges } from "@/lib/clubs";
import { deposit, settle, storeOf } from "@/lib/ground";
import { defineHandler, transfer, type Context } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { offersWithdrawn, tradeMade } from "@/lib/trading";

// Computer clubs trade on a wholesaler's account. So they never run out, and trading leaves their own stores as they were.

export async function drawFromWholesaler(
  context: Context,
  clubId: string,
  resource: Resource,
  amount: number,
): Promise<void> {
  const amounts = { [resource]: amount };
  await deposit(context, clubId, { from: "source:wholesale", amounts, reason: "wholesale" });
}

async function handBack(context: Context, clubId: string, resource: Resource, amount: number): Promise<void> {
  const held = (await settle(context, clubId)).stock;
  const amounts = { [resource]: Math.min(amount, held[resource]) };
  await transfer(context, { from: storeOf(clubId), to: "sink:wholesale", amounts, reason: "wholesale" });
}

export const handBackTakings = defineHandler(tradeMade, async (context, { offer, offerer, taker, deal }) => {
  if (offerer.club.isComputer) await handBack(context, offerer.club.id, offer.asks, deal.paid);
  // At another's stall a computer club is a customer like any other, and pays from its own store.
  else if (taker.club.isComputer) await handBack(context, taker.club.id, offer.gives, deal.delivered);
});

export const handBackUnsold = defineHandler(offersWithdrawn, async (context, { offers }) => {
  const badges = await loadBadges(
    context.db,
    offers.map(({ offererId }) => offererId),
  );
  for (const { offererId, gives, left, feeLeft } of offers) {
    if (badges.get(offererId)?.isComputer) await handBack(context, offererId, gives, left + feeLeft);
  }
});
