import { MAX_OPEN_OFFERS_TO_ONE } from "./balance";
import { isExpired } from "./forced";
import { institutionOf } from "./institutions";
import { changed, playerOf, withdrawn, withPlayer, type Outcome } from "./outcome";
import { settle } from "./settle";
import type { MoveOf, Offer, Table } from "./state";
import { countOf } from "./tokens";

type Parties = Pick<Offer, "offererId" | "targetId">;

/** An offer is named after the move that made it, so no two share an id at any table. */
export const offerIdOf = (tableId: string, version: number): string => `${tableId}-${version}`;

export function mayOfferAgain(open: readonly Parties[], { offererId, targetId }: Parties): boolean {
  const alike = open.filter((offer) => offer.offererId === offererId && offer.targetId === targetId);
  return alike.length < MAX_OPEN_OFFERS_TO_ONE;
}

export function offer(table: Table, { clubId, targetId, offering, requesting }: MoveOf<"offer">, at: number): Outcome {
  if (targetId === clubId) return { refusal: "selfOffer" };
  const [offerer, target] = [playerOf(table.players, clubId), table.players.find(({ id }) => id === targetId)];
  if (!target) return { refusal: "unknownTarget" };
  if (offerer.isSuspended) return { refusal: "suspended" };
  if (offerer.isShamed) return { refusal: "shamed" };
  if (target.isSuspended) return { refusal: "targetSuspended" };
  if (countOf(offering) === 0) return { refusal: "givesNothing" };
  const id = offerIdOf(table.id, table.version);
  const made = { id, offererId: clubId, targetId, offering, requesting, madeAt: at };
  if (!mayOfferAgain(table.offers, made)) return { refusal: "tooManyOffers" };
  const offeredTo = [...new Set([...offerer.offeredTo, targetId])];
  return changed({ ...withPlayer(table, clubId, { offeredTo }), offers: [made, ...table.offers] });
}

const stillOpen = (table: Table, offerId: string, at: number): Offer | undefined =>
  table.offers.find((open) => open.id === offerId && !isExpired(table, open, at));

export function respond(table: Table, { clubId, offerId, response }: MoveOf<"respond">, at: number): Outcome {
  const open = stillOpen(table, offerId, at);
  if (!open) return { refusal: "offerClosed" };
  if (open.targetId !== clubId) return { refusal: "notYourAnswer" };
  if (!institutionOf(table.round).responses.includes(response)) return { refusal: "answerBarred" };
  if (response === "reject") return withdrawn(table, [open], "rejected");
  return settle(table, open, response === "accept" ? "accepted" : "snatched");
}

export function cancel(table: Table, { clubId, offerId }: MoveOf<"cancel">, at: number): Outcome {
  const open = stillOpen(table, offerId, at);
  if (!open) return { refusal: "offerClosed" };
  if (open.offererId !== clubId) return { refusal: "notYourOffer" };
  return withdrawn(table, [open], "cancelled");
}
