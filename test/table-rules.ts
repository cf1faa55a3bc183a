import type { OfferResponse } from "@/lib/trading/rules/tables/institutions";
import { play, type LaterMove } from "@/lib/trading/rules/tables/play";
import { newTable } from "@/lib/trading/rules/tables/seating";
import type { Sitter, Table } from "@/lib/trading/rules/tables/state";
import { NO_TOKENS, type Tokens } from "@/lib/trading/rules/tables/tokens";

export const tokens = (some: Partial<Tokens>): Tokens => ({ ...NO_TOKENS, ...some });

export function sitter(id: string, isComputer = false): Sitter {
  return {
    id,
    name: id,
    isComputer,
    managerFace: 0,
    kit: { pattern: "plain", primary: "red", secondary: "white", shorts: "black" },
  };
}

export function playAll(table: Table, moves: LaterMove[], at = 0): Table {
  return moves.reduce((before, move) => {
    const outcome = play(before, move, at);
    if ("refusal" in outcome) throw new Error(`Refused: ${outcome.refusal}`);
    return outcome.table;
  }, table);
}

export function waitingTable(club = sitter("ana")): Table {
  return newTable("t", { type: "open", club, isPrivate: true, deal: ["turkey", "coffee", "corn"] }, 0);
}

/** Dealt at time 0: turkey to the first seat, coffee to the second, corn to the third. */
export function dealtTable([first, ...rest] = [sitter("ana"), sitter("bru"), sitter("cesc")]): Table {
  return playAll(
    waitingTable(first),
    rest.map((club) => ({ type: "sit", club })),
  );
}

export function offering(clubId: string, targetId: string, gives: Partial<Tokens>, asks: Partial<Tokens>): LaterMove {
  return { type: "offer", clubId, targetId, offering: tokens(gives), requesting: tokens(asks) };
}

export function answer(clubId: string, response: OfferResponse, offerId: string): LaterMove {
  return { type: "respond", clubId, offerId, response };
}

/** Makes an offer and has its target answer it. */
export function deal(before: Table, offer: LaterMove, response: OfferResponse): Table {
  const table = playAll(before, [offer]);
  return playAll(
    table,
    table.offers.slice(0, 1).map(({ id, targetId }) => answer(targetId, response, id)),
  );
}

/** Lets deadlines pass, with the clock at 0, until this half is dealt. */
export function skipTo(before: Table, round: number, half = 1): Table {
  const isThere = before.phase === "trading" && before.round === round && before.half === half;
  return isThere ? before : skipTo(playAll(before, [{ type: "deadline" }]), round, half);
}
