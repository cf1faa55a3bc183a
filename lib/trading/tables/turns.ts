import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { conflict, forbid, isGameError, refuse, type Context } from "@/lib/platform";
import type { Turn } from "../rules/tables/play";
import { moveSchema, type MoveOf, type Table } from "../rules/tables/state";
import { anyGuest, ownTable, type Guest } from "./access";
import { changeTable } from "./change";
import { append, holdTable, playOrRefuse, readTable } from "./store";

/** The turns that set off nothing beyond the table itself: no deadline, seat or prize. */
export type LiveMove = MoveOf<"offer" | "respond" | "cancel">;

export interface Stored {
  readonly tableId: string;
  readonly version: number;
}

export const requestIdInput = z
  .string()
  .min(1)
  .max(255)
  .regex(/^[ -~]*$/)
  .optional();

export const storedOutput = z.object({ tableId: z.string(), version: z.int() });

/** What the commands of all turns have in common. */
export const TURN = {
  // The seat is asked for later, so that a request repeated after the table has ended still gets its first answer.
  access: { ...anyGuest, who: "a club seated at a table" },
  subjects: ownTable,
} as const;

export const LIVE_MOVE = { ...TURN, hot: true, rateLimit: "move" } as const;

/** Who makes a move, as the move records it. */
export function by({ clubId, isStandIn }: Guest): Pick<Turn, "clubId" | "isStandIn"> {
  return isStandIn ? { clubId, isStandIn } : { clubId };
}

const storedAt = ({ id, version }: Table): Stored => ({ tableId: id, version });

async function appendTo(context: Context, before: Table, move: LiveMove, requestId?: string): Promise<Stored | null> {
  const change = playOrRefuse(before, move, context.now);
  return (await append(context, { ...change, before, move, requestId })) ? storedAt(change.table) : null;
}

async function earlierAnswer({ db }: Context, move: Turn, requestId?: string): Promise<Stored | null> {
  if (requestId === undefined) return null;
  const row = await db.tableMove.findUnique({ where: { clubId_requestId: { clubId: move.clubId, requestId } } });
  if (!row) return null;
  if (!isDeepStrictEqual(moveSchema.parse(row.move), move)) throw refuse("table.requestReused");
  return { tableId: row.tableId, version: row.version };
}

/** One read and one write. Only a move that was refused or overtaken costs more. */
export async function makeLiveMove(
  context: Context,
  { tableId }: Guest,
  move: LiveMove,
  requestId?: string,
): Promise<Stored> {
  try {
    if (!tableId) throw forbid("table.notSeated");
    const stored =
      (await appendTo(context, await readTable(context.db, tableId), move, requestId)) ??
      // Another process got in first. Holding the table, the second try can't be overtaken.
      (await context.atomically(async (held) => appendTo(held, await holdTable(held.db, tableId), move, requestId))) ??
      (await earlierAnswer(context, move, requestId));
    if (!stored) throw conflict();
    return stored;
  } catch (error) {
    // The first copy of a repeated request may be the very reason for the refusal.
    const earlier = isGameError(error) && (await earlierAnswer(context, move, requestId));
    if (earlier) return earlier;
    throw error;
  }
}

interface TurnOptions {
  readonly requestId?: string;
  /** Looks at the held table first. It may refuse, or say that the move would change nothing. */
  readonly isNeeded?: (table: Table) => boolean;
}

/** A turn that may end a half, and so runs in a transaction. */
export async function makeTurn(
  context: Context,
  { tableId }: Guest,
  move: Turn,
  { requestId, isNeeded }: TurnOptions,
): Promise<Stored> {
  const earlier = await earlierAnswer(context, move, requestId);
  if (earlier) return earlier;
  if (!tableId) throw forbid("table.notSeated");
  const table = await holdTable(context.db, tableId);
  return storedAt(isNeeded?.(table) === false ? table : await changeTable(context, table, move, requestId));
}
