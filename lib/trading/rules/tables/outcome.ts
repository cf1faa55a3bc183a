import type { Offer, Player, Table } from "./state";
import { NO_TOKENS, type Tokens } from "./tokens";

export interface ClosedOffer extends Offer {
  readonly status: "accepted" | "rejected" | "snatched" | "cancelled" | "lapsed";
  /** What really went to the target, and what really came back. */
  readonly delivered: Tokens;
  readonly returned: Tokens;
  /** Nobody answered it, and forced trade accepted it. */
  readonly isForced?: true;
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
  | "answerBarred"
  | "shamed"
  | "suspended"
  | "targetSuspended"
  | "notShaming"
  | "selfShame"
  | "hadYourSay"
  | "notInCourt"
  | "noGrievance"
  | "noCase"
  | "notYourCase"
  | "noNextHalf";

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

export function playerOf<Seat extends { readonly id: string }>(players: readonly Seat[], clubId: string): Seat {
  const player = players.find(({ id }) => id === clubId);
  if (!player) throw new RangeError(`Club ${clubId} has no place at this table`);
  return player;
}

/** The player of this club, unless it has left or never sat here. */
export const seated = ({ players }: Table, clubId: string): Player | undefined =>
  players.find((player) => player.id === clubId && !player.hasLeft);

/** Its person has left or is away, so a computer plays for it. */
export const isCovered = (player: Player): boolean => player.hasLeft || player.away !== null;

export const isComputerPlayed = (player: Player): boolean => player.isComputer || isCovered(player);

/** Changes made one after the other, as one. */
export function andThen(first: Change, next: (table: Table) => Change): Change {
  const { table, closed } = next(first.table);
  return { table, closed: [...first.closed, ...closed] };
}

export const peopleAt = (table: Table): Player[] =>
  table.players.filter((player) => !player.isComputer && !player.hasLeft);
