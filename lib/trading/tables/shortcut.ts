import { setImmediate as nextTick } from "node:timers/promises";
import type { Reader, Session } from "@/lib/platform";
import { hasExpiredOffers } from "../rules/tables/forced";
import { play } from "../rules/tables/play";
import type { Table } from "../rules/tables/state";
import { storedTable } from "../rules/tables/stored";
import { tableSubject } from "./access";
import { memoryOf, recall, remember, type Wish } from "./memory";
import { append, type Step } from "./store";
import type { LiveMove, Stored } from "./turns";

async function readSeat({ db }: Reader, clubId: string): Promise<Table | undefined> {
  const [row] = await db.$queryRaw<{ state: unknown }[]>`
    SELECT state FROM "TableSeat" JOIN "TradeTable" ON id = "tableId" WHERE "clubId" = ${clubId} AND "isHeld"`;
  return row && storedTable(row.state);
}

/** Plays, in order, those of the moves that the rules allow, and stores all of them or none. */
async function grant(reader: Reader, known: Table | undefined, wishes: readonly Wish[]): Promise<void> {
  // The clock is read in its turn, so that a move which waited can't slip in after a deadline.
  const now = reader.runtime.clock.now();
  if (!known || hasExpiredOffers(known, now)) return;
  let table = known;
  const steps = new Map<Wish, Step>();
  for (const wish of wishes) {
    const outcome = play(table, wish.move, now);
    if ("refusal" in outcome) continue;
    steps.set(wish, { ...wish, ...outcome, before: table });
    table = outcome.table;
  }
  if (!(await append({ ...reader, now }, ...steps.values()))) return;
  remember(reader, table);
  for (const [wish, step] of steps) wish.stored = { tableId: table.id, version: step.table.version };
}

/**
 * Makes a move in one statement, shared with any others that are waiting, on the table as this process remembers it. If
 * that fails it tries alone on the table as stored. It refuses nothing: a move that is barred, late, repeated or signed
 * out is left to the full path, which says why.
 */
export async function takeShortcut(
  reader: Reader,
  session: Session,
  move: LiveMove,
  requestId?: string,
): Promise<Stored | undefined> {
  const { clubId } = move;
  const known = recall(reader, clubId) ?? (await readSeat(reader, clubId));
  if (!known) return undefined;
  const { waiting } = memoryOf(reader);
  const wish: Wish = { move, requestId, session };
  waiting.set(known.id, [...(waiting.get(known.id) ?? []), wish]);

  return reader.runtime.takeTurn(tableSubject(known.id), async () => {
    if (waiting.get(known.id)?.includes(wish)) {
      // The sockets that were just answered get their next moves into the line.
      await nextTick();
      const wishes = waiting.get(known.id) ?? [];
      waiting.delete(known.id);
      const latest = recall(reader, clubId);
      const statement = grant(reader, latest?.id === known.id ? latest : known, wishes);
      for (const one of wishes) one.statement = statement;
    }
    await wish.statement;
    if (!wish.stored) await grant(reader, await readSeat(reader, clubId), [wish]);
    return wish.stored;
  });
}
