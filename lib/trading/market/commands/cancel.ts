import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, forbid, idInput, nothing } from "@/lib/platform";
import { loadOpenOffer, withdraw } from "../offers";

export const cancelMarketOffer = defineCommand({
  name: "market.cancel",
  summary: "Takes one's own offer off the market. What is left in escrow returns, with its fee",
  access: anyClub,
  input: z.object({ offerId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { offerId }) {
    const offer = await loadOpenOffer(context.db, offerId);
    if (offer.offererId !== clubId) throw forbid("market.notYours");
    await withdraw(context, [offer], "cancelled");
    return {};
  },
});
