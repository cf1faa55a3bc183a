import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, forbid, idInput, nothing } from "@/lib/platform";
import { bothParties, loadOpenOffer, withdraw } from "../offers";

export const declineOffer = defineCommand({
  name: "market.decline",
  summary: "Turns down an offer that was made to the caller alone",
  access: anyClub,
  input: z.object({ offerId: idInput }),
  output: nothing,
  subjects: bothParties,
  async run(context, { clubId }, { offerId }) {
    const offer = await loadOpenOffer(context.db, offerId);
    if (offer.targetId !== clubId) throw forbid("market.notForYou");
    await withdraw(context, [offer], "declined");
    if ((await loadBadge(context.db, offer.offererId)).isComputer) return {};
    const { name: club, isComputer } = await loadBadge(context.db, clubId);
    await notify(context, [offer.offererId], {
      kind: isComputer ? "offerDeclinedByComputer" : "offerDeclined",
      params: { club, gives: offer.gives, giveAmount: offer.left },
      href: "/trade/market",
    });
    return {};
  },
});
