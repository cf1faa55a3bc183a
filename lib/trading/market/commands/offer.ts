import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { requireMayTrade } from "@/lib/fair-play";
import { escrowOf, refreshGround, settle, storeOf } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, emit, idInput, invalid, refuse, schedule, transfer } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { OFFER_LIFE } from "../../rules/market/balance";
import { feeOn, FORMS } from "../../rules/market/deal";
import { AUDIENCES, offerProblem } from "../../rules/market/problems";
import { resourceInput, tradedAmount } from "../inputs";
import { expireOffer } from "../jobs/expire-offer";
import { newOfferId, offerMade, refreshMarket, uphold, type Offer } from "../offers";
import { commitmentsOf, loadParty } from "../traders";

export const postOffer = defineCommand({
  name: "market.offer",
  summary:
    "Offers one resource for another. A sealed offer puts the goods and the fee in escrow; `targetId` names one club",
  access: anyClub,
  input: z.object({
    form: z.enum(FORMS),
    gives: resourceInput,
    giveAmount: tradedAmount,
    asks: resourceInput,
    askAmount: tradedAmount,
    audience: z.enum(AUDIENCES).optional(),
    targetId: idInput.optional(),
    openToBadNames: z.boolean().default(false),
  }),
  output: z.object({ offerId: z.string(), fee: z.int() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { targetId = null, audience = targetId ? "club" : "everyone", ...terms }) {
    const { db, now, worldNow } = context;
    if ((audience === "club") !== (targetId !== null))
      throw invalid("targetId", targetId ? "market.needlessTarget" : "market.noTarget");
    if (targetId === clubId) throw refuse("market.toYourself", { field: "targetId" });
    const target = targetId && (await loadBadge(db, targetId));
    if (target && (await db.block.count({ where: { clubId: target.id, blockedId: clubId } }))) {
      throw refuse("market.blocked", { field: "targetId" });
    }
    await requireMayTrade(context, clubId);
    await settle(context, clubId);
    const offerer = await loadParty(context, clubId);
    uphold(offerProblem({ ...terms, audience }, offerer, await commitmentsOf(context, offerer.club)));

    const { form, gives, giveAmount, asks, askAmount } = terms;
    const fee = form === "sealed" ? feeOn(giveAmount, offerer.reputation.feePercent) : 0;
    const expiresAt = after(worldNow, OFFER_LIFE);
    const offer: Offer = {
      ...terms,
      audience,
      targetId,
      expiresAt,
      id: newOfferId(clubId),
      offererId: clubId,
      price: askAmount / giveAmount,
      left: giveAmount,
      feeLeft: fee,
      status: "open",
      at: new Date(now),
    };
    await db.marketOffer.createMany({ data: offer });
    if (form === "sealed") {
      const amounts = { [gives]: giveAmount + fee };
      await transfer(context, { from: storeOf(clubId), to: escrowOf(clubId), amounts, reason: "escrow" });
      refreshGround(context, clubId);
    }
    await schedule(context, expireOffer, expiresAt, { offerId: offer.id });
    refreshMarket(context, offer);
    const byComputer = offerer.club.isComputer;
    if (target && !target.isComputer && !byComputer) {
      const params = { club: offerer.club.name, form, gives, giveAmount, asks, askAmount };
      await notify(context, [target.id], { kind: "offerReceived", params, href: "/trade/market" });
    }
    await emit(context, offerMade, { offer, byComputer });
    return { offerId: offer.id, fee };
  },
});
