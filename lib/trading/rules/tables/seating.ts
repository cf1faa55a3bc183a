import { QUICK_MATCH_WAIT, SEATS } from "./balance";
import { abandon, startHalf } from "./halves";
import {
  andThen,
  changed,
  isComputerPlayed,
  peopleAt,
  withdrawn,
  withPlayer,
  type Change,
  type Outcome,
} from "./outcome";
import type { MoveOf, Player, Sitter, Table } from "./state";
import { NO_TOKENS } from "./tokens";

function newPlayer(club: Sitter): Player {
  return {
    ...club,
    producerRole: null,
    tokens: NO_TOKENS,
    bankedPoints: 0,
    shameTokens: 0,
    isShamed: false,
    isSuspended: false,
    role: "trader",
    isDone: false,
    hasLeft: false,
    away: null,
    wasCovered: false,
    trades: 0,
    snatches: 0,
    offeredTo: [],
    wronged: [],
    isKnownSnatcher: false,
  };
}

export function newTable(id: string, { club, isPrivate, deal }: MoveOf<"open">, at: number): Table {
  return {
    format: 2,
    id,
    version: 1,
    isPrivate,
    deal,
    phase: "waiting",
    isAbandoned: false,
    round: 1,
    half: 1,
    dealtAtVersion: null,
    deadline: isPrivate ? null : at + QUICK_MATCH_WAIT,
    players: [newPlayer(club)],
    offers: [],
    grievances: [],
    banked: [],
    hasTraders: false,
  };
}

function withTraders(table: Table): Table {
  return table.phase !== "waiting" && table.players.some(isComputerPlayed) ? { ...table, hasTraders: true } : table;
}

/** The third club to sit starts the first round. One that left in the middle gets its own seat back. */
export function sit(table: Table, club: Sitter, at: number): Outcome {
  if (table.players.some(({ id }) => id === club.id)) {
    return changed(withPlayer(table, club.id, { hasLeft: false, away: null }));
  }
  if (table.players.length === SEATS) return { refusal: "full" };
  const joined = { ...table, players: [...table.players, newPlayer(club)] };
  return changed(joined.players.length === SEATS ? withTraders(startHalf(joined, 1, 1, at)) : joined);
}

export const goAway = (table: Table, { clubId, away }: MoveOf<"away">): Change =>
  changed(withTraders(withPlayer(table, clubId, { away })));

/** Before the deal the seat comes free. After it the leaver's offers lapse, and a computer plays on in its place. */
export function leave(table: Table, clubId: string): Change {
  const own = table.offers.filter((offer) => offer.offererId === clubId);
  const gone =
    table.phase === "waiting"
      ? changed({ ...table, players: table.players.filter(({ id }) => id !== clubId) })
      : withdrawn(withPlayer(table, clubId, { hasLeft: true }), own, "lapsed");
  return andThen(gone, (rest) => (peopleAt(rest).length === 0 ? abandon(rest) : changed(withTraders(rest))));
}
