import type { Cell } from "@/lib/platform/rules/csv";
import { GOODS } from "@/lib/platform/rules/resources";
import type { LoggedMove } from "./happenings";
import { institutionOf } from "./institutions";
import type { Sitter } from "./state";

const SIDES = ["offering", "requesting", "delivered", "returned"] as const;

const FIRST_COLUMNS = ["move", "time", "round", "half", "institution", "event", "moved_by", "from", "to", "offer"];
const TOKEN_COLUMNS = SIDES.flatMap((side) => GOODS.map((good) => `${side}_${good}`));

export const LOG_COLUMNS: readonly string[] = [...FIRST_COLUMNS, ...TOKEN_COLUMNS, "points"];

function movedBy({ clubId, isStandIn }: LoggedMove, clubs: readonly Sitter[]): string {
  if (clubId === null) return "clock";
  return isStandIn || clubs.some((club) => club.id === clubId && club.isComputer) ? "computer" : "person";
}

/** A row for each thing that a move came to. */
export function logRows(move: LoggedMove, clubs: readonly Sitter[]): Cell[][] {
  const nameOf = (clubId?: string): Cell => clubs.find(({ id }) => id === clubId)?.name;
  return move.happened.map((line) => [
    move.version,
    new Date(move.at).toISOString(),
    line.round,
    line.half,
    institutionOf(line.round).name,
    line.kind,
    movedBy(move, clubs),
    nameOf(line.fromId),
    nameOf(line.toId),
    // An offer's id ends with the move that made it.
    line.offerId?.split("-").at(-1),
    ...SIDES.flatMap((side) => GOODS.map((good) => line[side]?.[good])),
    line.points,
  ]);
}
