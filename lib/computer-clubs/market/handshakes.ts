import { defineHandler, perform, type Context } from "@/lib/platform";
import type { Prisma } from "@/lib/platform/generated/client";
import { marketMoves, tradeMade } from "@/lib/trading";

export const handshakesTo = (targetId: string): Prisma.MarketOfferWhereInput => ({
  targetId,
  form: "handshake",
  offerer: { accountId: null },
});

export async function withdrawHandshakes(context: Context, clubId: string): Promise<void> {
  const open = await context.db.marketOffer.findMany({ where: { ...handshakesTo(clubId), status: "open" } });
  for (const { id, offererId } of open) {
    await perform(context, marketMoves.cancel, { clubId: offererId }, { offerId: id });
  }
}

/** Word gets around: whoever cheats one computer club loses the others' handshakes in the same instant. */
export const spreadTheWord = defineHandler(tradeMade, async (context, { offerer, taker, deal }) => {
  if (offerer.club.isComputer && deal.culprit === "taker") await withdrawHandshakes(context, taker.club.id);
});
