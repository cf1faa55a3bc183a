import type { Offer, Player, Table } from "./state";
import { NO_TOKENS, type Tokens } from "./tokens";

export interface ClosedOffer extends Offer {
  readonly status: "accepted" | "rejected" | "snatched" | "cancelled" | "lapsed";
  /** What really went to the target, and what really came back. */
  readonly delivered: Tokens;
  readonly returned: Tokens;
}

export interface Change {
  readonly table: Table;
  readonly closed: readonly ClosedOffer[];
}

export type Refusal =
  | "notSeated"
  | "full"
  | "over"
  | "notStarted"
  | "timeUp"
  | "selfOffer"
  | "unknownTarget"
  | "givesNothing"
  | "tooManyOffers"
  | "offerClosed"
  | "notYourAnswer"
  | "notYourOffer"
  | "answerBarred";

/** What a move comes to. A refused one changes nothing. */
export type Outcome = Change | { readonly refusal: Refusal };

export const changed = (table: Table): Change => ({ table, closed: [] });

/** Takes offers off the table with no token moving. */
export function withdrawn(table: Table, offers: readonly Offer[], status: ClosedOffer["status"]): Change {
  return {
    table: { ...table, offers: table.offers.filter((offer) => !offers.includes(offer)) },
    closed: offers.map((offer) => ({ ...offer, status, delivered: NO_TOKENS, returned: NO_TOKENS })),
  };
}

export function withPlayer(table: Table, clubId: string, change: Partial<Player>): Table {
  const players = table.players.map((player) => (player.id === clubId ? { ...player, ...change } : player));
  return { ...table, players };
}

/** The player of this club, unless it has left or never sat here. */
export function seated<Seat extends Pick<Player, "id" | "hasLeft">>(
  { players }: { readonly players: readonly Seat[] },
  clubId: string,
): Seat | undefined {
  return players.find((player) => player.id === clubId && !player.hasLeft);
}

export const peopleAt = (table: Table): Player[] =>
  table.players.filter((player) => !player.isComputer && !player.hasLeft);
