import { abandon, endHalf, endHalfIfAllDone } from "./halves";
import { cancel, offer, respond } from "./offers";
import { changed, seated, withPlayer, type Outcome } from "./outcome";
import { leave, sit } from "./seating";
import type { Move, MoveOf, Table } from "./state";

/** Any move but the first. */
export type LaterMove = Exclude<Move, { type: "open" }>;

export const isOverdue = (table: Table, at: number): boolean => table.deadline !== null && at >= table.deadline;

function trade(table: Table, move: MoveOf<"offer" | "respond" | "cancel" | "done">, at: number): Outcome {
  if (table.phase === "waiting") return { refusal: "notStarted" };
  if (isOverdue(table, at)) return { refusal: "timeUp" };
  switch (move.type) {
    case "offer":
      return offer(table, move, at);
    case "respond":
      return respond(table, move);
    case "cancel":
      return cancel(table, move);
    case "done":
      return endHalfIfAllDone(withPlayer(table, move.clubId, { isDone: move.isDone }), at);
  }
}

/** The table after one more move, or why that move can't be made. */
export function play(before: Table, move: LaterMove, at: number): Outcome {
  if (before.phase === "results") return { refusal: "over" };
  if ("clubId" in move && !seated(before, move.clubId)) return { refusal: "notSeated" };
  const table = { ...before, version: before.version + 1 };
  switch (move.type) {
    case "sit":
      return sit(table, move.club, at);
    case "leave":
      return leave(table, move.clubId, at);
    case "deadline":
      return table.phase === "waiting" ? changed({ ...table, deadline: null }) : endHalf(table, at);
    case "abandon":
      return abandon(table);
    default:
      return trade(table, move, at);
  }
}

/** The club that made a move, unless the clock did. */
export function moverOf(move: Move): string | null {
  if ("club" in move) return move.club.id;
  return "clubId" in move ? move.clubId : null;
}
