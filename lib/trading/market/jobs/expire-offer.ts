import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineJob } from "@/lib/platform";
import { findOffer, offererSubject, withdraw } from "../offers";

export const expireOffer = defineJob({
  name: "market.expireOffer",
  clock: "world",
  payload: z.object({ offerId: z.string() }),
  subjects: ({ offerId }) => [offererSubject(offerId)],
  async run(context, { offerId }) {
    const offer = await findOffer(context.db, offerId);
    if (offer?.status === "open") {
      const { offererId, form, gives, left: giveAmount } = offer;
      await withdraw(context, [offer], "cancelled");
      const told = (await loadBadge(context.db, offererId)).isComputer ? [] : [offererId];
      await notify(context, told, { kind: "offerExpired", params: { form, gives, giveAmount }, href: "/trade/market" });
    }
    await context.db.marketOffer.deleteMany({ where: { id: offerId } });
  },
});
