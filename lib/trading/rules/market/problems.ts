import type { Resource, Stock } from "@/lib/platform/rules/resources";
import { hoursAndMinutes } from "@/lib/platform/rules/time";
import { MAX_OPEN_OFFERS, MAX_RECENT_OFFERS } from "./balance";
import { feeOn, type Answer, type Deal, type Terms } from "./deal";
import type { Reputation } from "./reputation";

export const AUDIENCES = ["everyone", "club", "alliance", "allies"] as const;
export type Audience = (typeof AUDIENCES)[number];

type Wait = ReturnType<typeof hoursAndMinutes>;
type Cap = { readonly scope: string; readonly hoursOfProduction: number };

/** A rule's objection. Its reason names a text under `errors`, and the rest are that text's parameters. */
export type Problem =
  | { readonly reason: "sameResource" | "noAlliance" | "inDebt" | "ownOffer" | "notForYou" | "badName" }
  | { readonly reason: "offererBarred" | "nothingBehind" | "sealed" | "wholeOnly" | "theirGiftTooBig" }
  | { readonly reason: "tooManyOpen" | "tooManyMade" | "onlyLeft" | "giftTooBig"; readonly limit: number }
  | { readonly reason: "short"; readonly resource: Resource; readonly missing: number }
  | { readonly reason: "noRoom" | "noRoomForPrice"; readonly resource: Resource; readonly room: number }
  | { readonly reason: "nothingToPay"; readonly resource: Resource }
  | { readonly reason: "closed"; readonly status: string }
  | ({ readonly reason: "barred" } & Wait)
  | ({ readonly reason: "giftCap"; readonly limit: number } & Cap & Wait)
  | ({ readonly reason: "theirGiftCap" } & Cap & Wait);

/** A club as the market sees it. Only its reputation is public. */
export interface Trader {
  readonly stock: Stock;
  /** What the Warehouse has space for, beside its stock and escrow. */
  readonly room: Stock;
  readonly reputation: Reputation;
  readonly allianceId: string | null;
  /** Real milliseconds until it may shake hands again. */
  readonly barredFor: number;
  readonly inDebt: boolean;
}

/** What a club's own offers already commit it to. */
export interface Commitments {
  readonly open: number;
  readonly recent: number;
  /** What would come in if every open offer were taken. */
  readonly awaited: Stock;
}

export function handshakeProblem({ barredFor, inDebt }: Trader): Problem | undefined {
  if (barredFor > 0) return { reason: "barred", ...hoursAndMinutes(barredFor) };
  return inDebt ? { reason: "inDebt" } : undefined;
}

export function shortOf({ stock }: Pick<Trader, "stock">, resource: Resource, needed: number): Problem | undefined {
  return stock[resource] < needed ? { reason: "short", resource, missing: needed - stock[resource] } : undefined;
}

export function noRoomFor({ room }: Pick<Trader, "room">, resource: Resource, amount: number): Problem | undefined {
  return amount > room[resource] ? { reason: "noRoom", resource, room: room[resource] } : undefined;
}

/** A handshake may promise more than its offerer has: that is what reputation is for. */
export function offerProblem(
  { form, gives, giveAmount, asks, askAmount, audience }: Terms & { audience: Audience },
  trader: Trader,
  { open, recent, awaited }: Commitments,
): Problem | undefined {
  if (gives === asks) return { reason: "sameResource" };
  if (trader.inDebt) return { reason: "inDebt" };
  if ((audience === "alliance" || audience === "allies") && !trader.allianceId) return { reason: "noAlliance" };
  if (open >= MAX_OPEN_OFFERS) return { reason: "tooManyOpen", limit: MAX_OPEN_OFFERS };
  if (recent >= MAX_RECENT_OFFERS) return { reason: "tooManyMade", limit: MAX_RECENT_OFFERS };
  const withFee = giveAmount + feeOn(giveAmount, trader.reputation.feePercent);
  const problem = form === "sealed" ? shortOf(trader, gives, withFee) : handshakeProblem(trader);
  const room = Math.max(0, trader.room[asks] - awaited[asks]);
  return problem ?? (askAmount > room ? { reason: "noRoomForPrice", resource: asks, room } : undefined);
}

/** Why a club can't give this answer to an open offer that is meant for it. The cap on gifts is checked after. */
export function dealProblem(
  offer: Terms & { openToBadNames: boolean },
  answer: Answer,
  deal: Deal,
  { offerer, taker }: Record<"offerer" | "taker", Trader>,
): Problem | undefined {
  const noRoom = noRoomFor(taker, offer.gives, deal.delivered);
  if (offer.form === "sealed") {
    return answer === "snatch" ? { reason: "sealed" } : (shortOf(taker, offer.asks, deal.paid) ?? noRoom);
  }
  const own = handshakeProblem(taker);
  if (own) return own;
  if (handshakeProblem(offerer)) return { reason: "offererBarred" };
  if (taker.reputation.name === "bad" && !offer.openToBadNames) return { reason: "badName" };
  if (deal.delivered === 0) return { reason: "nothingBehind" };
  return answer === "accept" && deal.paid === 0 ? { reason: "nothingToPay", resource: offer.asks } : noRoom;
}
