import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { amountInput, anyClub, defineCommand, idInput, perform, refuse } from "@/lib/platform";
import { GOODS } from "@/lib/platform/rules/resources";
import { marketMoves } from "@/lib/trading";
import { FEE, MAX_AMOUNT, STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { feeOn } from "@/lib/trading/rules/market/deal";
import { drawFromWholesaler } from "../wholesale";

/** The offer is written out for the size of the need and taken in one go, so there is no stock of offers to keep up. */
export const buy = defineCommand({
  name: "market.buy",
  summary: `Takes up a computer club's standing sealed offer: \`amount\` of a good, for ${STANDING_RATE} times as much of another`,
  access: anyClub,
  input: z.object({
    sellerId: idInput,
    good: z.enum(GOODS),
    amount: amountInput({ min: 1, max: MAX_AMOUNT / STANDING_RATE }),
    payWith: z.enum(GOODS),
  }),
  output: marketMoves.accept.output,
  subjects: ({ clubId }, { sellerId }) => [clubSubject(clubId), clubSubject(sellerId)],
  async run(context, buyer, { sellerId, good, amount, payWith }) {
    if (!(await loadBadge(context.db, sellerId)).isComputer) throw refuse("market.noStall");
    await drawFromWholesaler(context, sellerId, good, amount + feeOn(amount, FEE.least));
    const terms = { gives: good, giveAmount: amount, asks: payWith, askAmount: amount * STANDING_RATE };
    const { offerId } = await perform(
      context,
      marketMoves.offer,
      { clubId: sellerId },
      { form: "sealed", ...terms, targetId: buyer.clubId },
    );
    return perform(context, marketMoves.accept, buyer, { offerId });
  },
});
