import { QUICK_MATCH_WAIT, SEATS } from "./balance";
import { abandon, endHalfIfAllDone, startHalf } from "./halves";
import { changed, peopleAt, withdrawn, withPlayer, type Change, type Outcome } from "./outcome";
import type { MoveOf, Player, Sitter, Table } from "./state";
import { NO_TOKENS } from "./tokens";

function newPlayer(club: Sitter): Player {
  return {
    ...club,
    producerRole: null,
    tokens: NO_TOKENS,
    bankedPoints: 0,
    shameTokens: 0,
    isSuspended: false,
    role: "trader",
    isDone: false,
    hasLeft: false,
    trades: 0,
    snatches: 0,
    offeredTo: [],
    wronged: [],
  };
}

export function newTable(id: string, { club, isPrivate, deal }: MoveOf<"open">, at: number): Table {
  return {
    format: 1,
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
    banked: [],
  };
}

/** The third club to sit starts the first round. One that left in the middle gets its own seat back. */
export function sit(table: Table, club: Sitter, at: number): Outcome {
  if (table.players.some(({ id }) => id === club.id)) return changed(withPlayer(table, club.id, { hasLeft: false }));
  if (table.players.length === SEATS) return { refusal: "full" };
  const joined = { ...table, players: [...table.players, newPlayer(club)] };
  return changed(joined.players.length === SEATS ? startHalf(joined, 1, 1, at) : joined);
}

/** Before the deal the seat comes free. After it the other two play on, and the leaver counts as done. */
export function leave(table: Table, clubId: string, at: number): Change {
  if (table.phase === "waiting") {
    const rest = { ...table, players: table.players.filter(({ id }) => id !== clubId) };
    return peopleAt(rest).length === 0 ? abandon(rest) : changed(rest);
  }
  const involved = table.offers.filter((offer) => offer.offererId === clubId || offer.targetId === clubId);
  const gone = withdrawn(withPlayer(table, clubId, { hasLeft: true }), involved, "lapsed");
  const next = peopleAt(gone.table).length === 0 ? abandon(gone.table) : endHalfIfAllDone(gone.table, at);
  return { table: next.table, closed: [...gone.closed, ...next.closed] };
}
