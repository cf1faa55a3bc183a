import { force } from "./forced";
import { abandon, endHalf, endTrading } from "./halves";
import { accuse, pass, rule, shame } from "./judging";
import { cancel, offer, respond } from "./offers";
import { changed, isCovered, seated, withPlayer, type Change, type Outcome } from "./outcome";
import { goAway, leave, sit } from "./seating";
import type { Move, MoveOf, Table } from "./state";

/** Any move but the first. */
export type LaterMove = Exclude<Move, { type: "open" }>;
/** What a club does in the game itself, as against coming and going. */
export type Turn = MoveOf<"offer" | "respond" | "cancel" | "done" | "shame" | "accuse" | "rule">;

export const isOverdue = (table: Table, at: number): boolean => table.deadline !== null && at >= table.deadline;

function done(before: Table, { clubId, isDone }: MoveOf<"done">, at: number): Change {
  const table = withPlayer(before, clubId, { isDone });
  return table.players.every((player) => player.isDone) ? endTrading(table, at) : changed(table);
}

function carryOut(table: Table, move: Turn, at: number): Outcome {
  switch (move.type) {
    case "offer":
      return table.phase === "trading" ? offer(table, move, at) : { refusal: "timeUp" };
    case "respond":
      return respond(table, move, at);
    case "cancel":
      return cancel(table, move, at);
    case "done":
      return table.phase === "trading" ? done(table, move, at) : pass(table, move, at);
    case "shame":
      return shame(table, move, at);
    case "accuse":
      return accuse(table, move, at);
    case "rule":
      return rule(table, move, at);
  }
}

/** A stand-in moves only for someone who is away, and any move of their own brings them back. */
function takeTurn(table: Table, move: Turn, at: number): Outcome {
  const player = table.players.find(({ id }) => id === move.clubId);
  if (!player || (move.isStandIn ? !isCovered(player) : player.hasLeft)) return { refusal: "notSeated" };
  if (table.phase === "waiting") return { refusal: "notStarted" };
  if (isOverdue(table, at)) return { refusal: "timeUp" };
  return carryOut(withPlayer(table, player.id, move.isStandIn ? { wasCovered: true } : { away: null }), move, at);
}

function meetDeadline(table: Table, at: number): Change {
  if (table.phase === "waiting") return changed({ ...table, deadline: null });
  return table.phase === "trading" ? endTrading(table, at) : changed(endHalf(table, at));
}

/** The table after one more move, or why that move can't be made. */
export function play(before: Table, move: LaterMove, at: number): Outcome {
  if (before.phase === "results") return { refusal: "over" };
  const table = { ...before, version: before.version + 1 };
  switch (move.type) {
    case "sit":
      return sit(table, move.club, at);
    case "leave":
      return seated(table, move.clubId) ? leave(table, move.clubId) : { refusal: "notSeated" };
    case "away":
      return seated(table, move.clubId) ? goAway(table, move) : { refusal: "notSeated" };
    case "force":
      return force(table, at);
    case "deadline":
      return meetDeadline(table, at);
    case "abandon":
      return abandon(table);
    default:
      return takeTurn(table, move, at);
  }
}

/** The club that made a move, unless the clock did. */
export function moverOf(move: Move): string | null {
  if ("club" in move) return move.club.id;
  return "clubId" in move ? move.clubId : null;
}
