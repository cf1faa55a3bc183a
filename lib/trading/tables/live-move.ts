import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { conflict, forbid, isGameError, refuse, type Context } from "@/lib/platform";
import { anyGuest, ownTable, type Guest } from "./access";
import { moveSchema, type MoveOf, type Table } from "../rules/tables/state";
import { append, holdTable, playOrRefuse, readTable } from "./store";

type LiveMove = MoveOf<"offer" | "respond" | "cancel">;

interface Stored {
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

/** What the commands of the live moves have in common. */
export const LIVE_MOVE = {
  // The seat is asked for later, so that a request repeated after the table has ended still gets its first answer.
  access: { ...anyGuest, who: "a club seated at a table" },
  hot: true,
  rateLimit: "move",
  subjects: ownTable,
} as const;

async function appendTo(context: Context, table: Table, move: LiveMove, requestId?: string): Promise<Stored | null> {
  const change = playOrRefuse(table, move, context.now);
  const stored = await append(context, move, change, requestId);
  return stored ? { tableId: table.id, version: change.table.version } : null;
}

async function earlierAnswer({ db }: Context, move: LiveMove, requestId?: string): Promise<Stored | null> {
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
