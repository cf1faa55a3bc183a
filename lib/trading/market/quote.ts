import { checkGift } from "@/lib/fair-play";
import { shownTime, type Reader } from "@/lib/platform";
import { hoursAndMinutes } from "@/lib/platform/rules/time";
import { handshakeDeal, sealedDeal, type Answer, type Deal } from "../rules/market/deal";
import { dealProblem, type Problem } from "../rules/market/problems";
import { friendsOf, meantFor, type Offer } from "./offers";
import { loadParty, type Party } from "./traders";

/** An offer and the two clubs, as they stand. */
export interface Meeting {
  readonly offer: Offer;
  readonly offerer: Party;
  readonly taker: Party;
}

interface Quote {
  readonly deal: Deal;
  readonly problem: Problem | undefined;
}

/** Nothing, if the offer is not meant for this club. */
export async function meet(reader: Reader, offer: Offer, takerId: string): Promise<Meeting | undefined> {
  const taker = await loadParty(reader, takerId);
  const where = { id: offer.id, ...meantFor(takerId, taker.allianceId, await friendsOf(reader, taker.allianceId)) };
  if ((await reader.db.marketOffer.count({ where })) === 0) return undefined;
  return { offer, taker, offerer: await loadParty(reader, offer.offererId) };
}

/** Who gains on whom. Nothing is a gift to a computer club: a bad bargain with one earns no right to more gifts. */
export function giftIn(
  { offerer, taker }: Meeting,
  { delivered, paid }: Deal,
): { from: Party; to: Party; amount: number } | undefined {
  const [from, to] = delivered > paid ? [offerer, taker] : [taker, offerer];
  return delivered === paid || to.club.isComputer ? undefined : { from, to, amount: Math.abs(delivered - paid) };
}

/** The offerer's allowance would tell what his ground makes, so the taker hears only that it is spent. */
async function giftProblem(reader: Reader, meeting: Meeting, deal: Deal): Promise<Problem | undefined> {
  const gift = giftIn(meeting, deal);
  if (!gift) return undefined;
  const { from, to, amount } = gift;
  const refusal = await checkGift(reader, { fromId: from.club.id, toId: to.club.id, amount }, to);
  if (!refusal) return undefined;
  const { scope, allowance: limit, liftsAt } = refusal;
  const isOwn = to === meeting.taker;
  if (liftsAt === null) return isOwn ? { reason: "giftTooBig", limit } : { reason: "theirGiftTooBig" };
  const cap = {
    scope,
    hoursOfProduction: refusal.hours,
    ...hoursAndMinutes(shownTime(reader, liftsAt) - reader.now),
  };
  return isOwn ? { reason: "giftCap", limit, ...cap } : { reason: "theirGiftCap", ...cap };
}

function amountProblem({ form, left }: Offer, amount: number): Problem | undefined {
  if (form === "handshake") return amount === left ? undefined : { reason: "wholeOnly" };
  return amount > left ? { reason: "onlyLeft", limit: left } : undefined;
}

/** What an answer would move now, and why it would be refused. The screen and the command both go by this. */
export async function quote(
  reader: Reader,
  meeting: Meeting,
  answer: Answer,
  amount = meeting.offer.left,
): Promise<Quote> {
  const { offer, offerer, taker } = meeting;
  const deal =
    offer.form === "sealed"
      ? sealedDeal(offer, Math.min(amount, offer.left))
      : handshakeDeal(offer, answer, { offerer: offerer.stock[offer.gives], taker: taker.stock[offer.asks] });
  const problem = amountProblem(offer, amount) ?? dealProblem(offer, answer, deal, meeting);
  return { deal, problem: problem ?? (await giftProblem(reader, meeting, deal)) };
}
