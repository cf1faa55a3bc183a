import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineHandler, defineJob, perform, schedule, type Context } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { after } from "@/lib/platform/rules/time";
import { findOffer, loadParty, marketMoves, offerMade, type Offer } from "@/lib/trading";
import { priceOf } from "@/lib/trading/rules/market/deal";
import { handshakeProblem } from "@/lib/trading/rules/market/problems";
import { wasMissed } from "../outage";
import { ANSWER_AFTER, APPETITE } from "../rules/balance";
import { amountWanted } from "../rules/market";
import { computerClubs, isTrusted } from "./stallholders";
import { drawFromWholesaler } from "./wholesale";

async function amountToTake(context: Context, offer: Offer): Promise<number> {
  const { offererId, form, gives, left } = offer;
  const offerer = await loadParty(context, offererId);
  if (form === "handshake" && (offerer.stock[gives] < left || handshakeProblem(offerer))) return 0;
  // If a seal got a cheat the same rates as anyone, a bad name would cost him only the fee.
  if (!(await isTrusted(context, offererId, offerer.reputation))) return form === "sealed" ? amountWanted(offer, 0) : 0;
  const { _sum: spent } = await context.db.marketTrade.aggregate({
    where: { offererId, withComputer: true, worldAt: { gt: context.worldNow - APPETITE.within } },
    _sum: { paid: true },
  });
  return amountWanted(offer, offerer.hourly * APPETITE.hours - (spent.paid ?? 0));
}

/** Counted from the present, so that an answer that fell due in an outage is thought over afresh. */
async function answerSoon(context: Context, { id, offererId, targetId }: Offer, clubId: string): Promise<void> {
  const dueAt = after(context.runtime.clock.now(), targetId ? ANSWER_AFTER.addressed : ANSWER_AFTER.public);
  await schedule(context, answerOffer, dueAt, { offerId: id, offererId, clubId });
}

export const answerOffer = defineJob({
  name: "computer.answerOffer",
  clock: "real",
  payload: z.object({ offerId: z.string(), offererId: z.string(), clubId: z.string() }),
  subjects: ({ offererId, clubId }) => [clubSubject(offererId), clubSubject(clubId)],
  async run(context, { offerId, clubId }): Promise<void> {
    const offer = await findOffer(context.db, offerId);
    if (offer?.status !== "open") return;
    if (wasMissed(context)) return answerSoon(context, offer, clubId);
    const amount = await amountToTake(context, offer);
    if (amount > 0) {
      await drawFromWholesaler(context, clubId, offer.asks, priceOf(offer, amount));
      await perform(context, marketMoves.accept, { clubId }, { offerId, amount });
    }
    if (offer.targetId && amount < offer.left) await perform(context, marketMoves.decline, { clubId }, { offerId });
  },
});

export const noticeOffer = defineHandler(offerMade, async (context, { offer, byComputer }) => {
  if (byComputer || offer.audience === "alliance" || offer.audience === "allies") return;
  const buyers = (await computerClubs(context.db)).filter(({ id }) => id === (offer.targetId ?? id));
  if (buyers.length > 0) await answerSoon(context, offer, seededRandom(offer.id).pick(buyers).id);
});
