import { MAX_OPEN_OFFERS_TO_ONE } from "./balance";
import { institutionOf } from "./institutions";
import { changed, seated, withdrawn, withPlayer, type Change, type Outcome } from "./outcome";
import type { MoveOf, Offer, Player, Table } from "./state";
import { countOf, covers, deliverable, exchanged, NO_TOKENS, type Tokens } from "./tokens";

type Parties = Pick<Offer, "offererId" | "targetId">;
type Holder = Pick<Player, "id" | "tokens">;

/** An offer is named after the move that made it, so no two share an id at any table. */
export const offerIdOf = (tableId: string, version: number): string => `${tableId}-${version}`;

export function playerOf<Seat extends { readonly id: string }>(players: readonly Seat[], clubId: string): Seat {
  const player = players.find(({ id }) => id === clubId);
  if (!player) throw new RangeError(`Club ${clubId} has no place at this table`);
  return player;
}

/** What would really change hands if the offer were accepted now. */
export function wouldArrive(
  players: readonly Holder[],
  offer: Omit<Offer, "id" | "madeAt">,
): { delivered: Tokens; returned: Tokens } {
  return {
    delivered: deliverable(offer.offering, playerOf(players, offer.offererId).tokens),
    returned: deliverable(offer.requesting, playerOf(players, offer.targetId).tokens),
  };
}

export function mayOfferAgain(open: readonly Parties[], { offererId, targetId }: Parties): boolean {
  const alike = open.filter((offer) => offer.offererId === offererId && offer.targetId === targetId);
  return alike.length < MAX_OPEN_OFFERS_TO_ONE;
}

export function offer(table: Table, { clubId, targetId, offering, requesting }: MoveOf<"offer">, at: number): Outcome {
  if (targetId === clubId) return { refusal: "selfOffer" };
  if (!seated(table, targetId)) return { refusal: "unknownTarget" };
  if (countOf(offering) === 0) return { refusal: "givesNothing" };
  const id = offerIdOf(table.id, table.version);
  const made = { id, offererId: clubId, targetId, offering, requesting, madeAt: at };
  if (!mayOfferAgain(table.offers, made)) return { refusal: "tooManyOffers" };
  const offeredTo = [...new Set([...playerOf(table.players, clubId).offeredTo, targetId])];
  return changed({ ...withPlayer(table, clubId, { offeredTo }), offers: [made, ...table.offers] });
}

function afterDealing(player: Player, partnerId: string, promised: Tokens, given: Tokens, received: Tokens): Player {
  const others = player.wronged.filter((id) => id !== partnerId);
  const judged = covers(given, promised) ? others : [...others, partnerId];
  return {
    ...player,
    tokens: exchanged(player.tokens, given, received),
    wronged: countOf(promised) === 0 ? player.wronged : judged,
  };
}

function settle(table: Table, open: Offer, status: "accepted" | "snatched"): Change {
  const { offererId, targetId } = open;
  const { delivered, returned: payable } = wouldArrive(table.players, open);
  const returned = status === "accepted" ? payable : NO_TOKENS;
  const offerer = afterDealing(playerOf(table.players, offererId), targetId, open.offering, delivered, returned);
  const target = afterDealing(playerOf(table.players, targetId), offererId, open.requesting, returned, delivered);
  const [trade, snatch] = status === "accepted" ? [1, 0] : [0, 1];
  const paid = withPlayer(table, offererId, { ...offerer, trades: offerer.trades + trade });
  const both = withPlayer(paid, targetId, {
    ...target,
    trades: target.trades + trade,
    snatches: target.snatches + snatch,
  });
  return { table: withdrawn(both, [open], status).table, closed: [{ ...open, status, delivered, returned }] };
}

export function respond(table: Table, { clubId, offerId, response }: MoveOf<"respond">): Outcome {
  const open = table.offers.find(({ id }) => id === offerId);
  if (!open) return { refusal: "offerClosed" };
  if (open.targetId !== clubId) return { refusal: "notYourAnswer" };
  if (!institutionOf(table.round).responses.includes(response)) return { refusal: "answerBarred" };
  if (response === "reject") return withdrawn(table, [open], "rejected");
  return settle(table, open, response === "accept" ? "accepted" : "snatched");
}

export function cancel(table: Table, { clubId, offerId }: MoveOf<"cancel">): Outcome {
  const open = table.offers.find(({ id }) => id === offerId);
  if (!open) return { refusal: "offerClosed" };
  if (open.offererId !== clubId) return { refusal: "notYourOffer" };
  return withdrawn(table, [open], "cancelled");
}
