import { recordBenefit, recordGift, requireMayTrade } from "@/lib/fair-play";
import { isLopsided } from "@/lib/fair-play/rules/benefits";
import { escrowOf, refreshGround, settle, storeOf } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineEvent, emit, EVERYONE, forbid, refresh, refuse, transfer, type Context } from "@/lib/platform";
import { lawBetween, tallyHandshake } from "../law/laws";
import { TRADES_KEPT_FOR } from "../rules/market/balance";
import type { Answer, Deal } from "../rules/market/deal";
import { changeOffers, loadOpenOffer, refreshMarket, uphold } from "./offers";
import { notePrice } from "./price-book";
import { giftIn, meet, quote, type Meeting } from "./quote";

export const tradeMade = defineEvent<Meeting & { deal: Deal }>("market.tradeMade");

interface Taking {
  readonly offerId: string;
  readonly amount?: number | undefined;
  /** What the taker was shown would arrive, and would be paid. */
  readonly receives?: number | undefined;
  readonly pays?: number | undefined;
}

/** The offerer's room was checked when he made the offer. If he has filled it since, he is paid all the same. */
async function deliver(context: Context, { offer, offerer, taker }: Meeting, deal: Deal): Promise<void> {
  const { form, gives, asks, offererId } = offer;
  for (const { club } of [offerer, taker]) {
    await settle(context, club.id);
    refreshGround(context, club.id);
  }
  const from = form === "sealed" ? escrowOf(offererId) : storeOf(offererId);
  const reason = deal.outcome === "snatched" ? "snatch" : form;
  const [theirs, own] = [storeOf(offererId), storeOf(taker.club.id)];
  await transfer(
    context,
    { from, to: own, amounts: { [gives]: deal.delivered }, reason },
    { from: own, to: theirs, amounts: { [asks]: deal.paid }, reason },
    { from, to: "sink:marketFee", amounts: { [gives]: deal.fee }, reason: "marketFee" },
  );
}

async function record(context: Context, meeting: Meeting, deal: Deal): Promise<void> {
  const { db, now, worldNow } = context;
  const { offer, offerer, taker } = meeting;
  const { form, gives, asks, offererId } = offer;
  const { culprit, ...figures } = deal;
  const withComputer = offerer.club.isComputer || taker.club.isComputer;
  const under = form === "handshake" ? await lawBetween(context, offerer, taker) : undefined;
  await db.marketTrade.deleteMany({ where: { worldAt: { lt: worldNow - TRADES_KEPT_FOR } } });
  await db.marketTrade.createMany({
    data: {
      form,
      gives,
      asks,
      offererId,
      ...figures,
      ...under,
      takerId: taker.club.id,
      withComputer,
      culpritId: culprit && meeting[culprit].club.id,
      at: new Date(now),
      worldAt: worldNow,
    },
  });
  if (deal.outcome === "honoured") await notePrice(context, { gives, asks, withComputer, ...figures });
  if (under) await tallyHandshake(context, under, deal);
  const gift = giftIn(meeting, deal);
  if (!gift) return;
  const [fromId, toId, amount] = [gift.from.club.id, gift.to.club.id, gift.amount];
  await recordGift(context, { fromId, toId, amount });
  if (!isLopsided(deal.delivered, deal.paid)) return;
  const kind = deal.outcome === "snatched" ? "snatch" : "trade";
  await recordBenefit(context, { fromClubId: fromId, toClubId: toId, kind, amount });
}

async function announce(context: Context, { offer, offerer, taker }: Meeting, deal: Deal): Promise<void> {
  refreshMarket(context, offer, taker.club.id);
  const moved = offer.form === "handshake" ? ["market.reputation", "market.board"] : [];
  context.tell([EVERYONE], refresh, { queries: ["market.prices", ...moved] });
  if (offerer.club.isComputer) return;
  const { outcome, culprit, delivered, paid, asked, promised } = deal;
  const short = culprit === "taker" ? "tradePaidShort" : "tradeDeliveredShort";
  await notify(context, [offer.offererId], {
    kind: outcome === "short" ? short : outcome === "snatched" ? "tradeSnatched" : "tradeDone",
    params: { club: taker.club.name, gives: offer.gives, asks: offer.asks, delivered, paid, asked, promised },
    href: "/trade/history",
  });
}

/** Answers an offer. If it would go worse for the taker than he was shown, nothing moves. */
export async function take(
  context: Context,
  takerId: string,
  answer: Answer,
  taking: Taking,
): Promise<{ received: number; paid: number }> {
  await requireMayTrade(context, takerId);
  const offer = await loadOpenOffer(context.db, taking.offerId);
  if (offer.offererId === takerId) throw refuse("market.ownOffer");
  const meeting = await meet(context, offer, takerId);
  if (!meeting) throw forbid("market.notForYou");
  const { deal, problem } = await quote(context, meeting, answer, taking.amount);
  uphold(problem);
  // Whoever names no figures has seen only the offer itself.
  const { receives = deal.promised, pays = deal.asked } = taking;
  if (deal.delivered < receives || deal.paid > pays) {
    throw refuse("market.changed", {
      delivered: deal.delivered,
      paid: deal.paid,
      gives: offer.gives,
      asks: offer.asks,
    });
  }
  const left = offer.left - deal.promised;
  const status = left > 0 ? "open" : answer === "snatch" ? "snatched" : "taken";
  await changeOffers(context.db, [offer], { status, left, feeLeft: offer.feeLeft - deal.fee });
  await deliver(context, meeting, deal);
  await record(context, meeting, deal);
  await announce(context, meeting, deal);
  await emit(context, tradeMade, { ...meeting, deal });
  return { received: deal.delivered, paid: deal.paid };
}
