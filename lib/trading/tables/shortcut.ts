import type { Reader, Session } from "@/lib/platform";
import { hasExpiredOffers } from "../rules/tables/forced";
import { play } from "../rules/tables/play";
import type { Table } from "../rules/tables/state";
import { storedTable } from "../rules/tables/stored";
import { tableSubject } from "./access";
import { recall, remember } from "./memory";
import { append } from "./store";
import type { LiveMove, Stored } from "./turns";

async function readSeat({ db }: Reader, clubId: string): Promise<Table | undefined> {
  const [row] = await db.$queryRaw<{ state: unknown }[]>`
    SELECT state FROM "TableSeat" JOIN "TradeTable" ON id = "tableId" WHERE "clubId" = ${clubId} AND "isHeld"`;
  return row && storedTable(row.state);
}

/**
 * Makes a move in one statement, on the table as this process remembers it, or reads it again if it has moved on. It
 * refuses nothing: a move that is barred, late, repeated or signed out is left to the full path, which says why.
 */
export async function takeShortcut(
  reader: Reader,
  session: Session,
  move: LiveMove,
  requestId?: string,
): Promise<Stored | undefined> {
  async function playOn(before: Table | undefined): Promise<Stored | undefined> {
    // The clock is read in its turn, so that a move which waited can't slip in after a deadline.
    const now = reader.runtime.clock.now();
    if (!before || hasExpiredOffers(before, now)) return undefined;
    const outcome = play(before, move, now);
    if ("refusal" in outcome) return undefined;
    if (!(await append({ ...reader, now }, { ...outcome, before, move, requestId, session }))) return undefined;
    remember(reader, outcome.table);
    return { tableId: before.id, version: outcome.table.version };
  }

  const { clubId } = move;
  const known = recall(reader, clubId) ?? (await readSeat(reader, clubId));
  if (!known) return undefined;
  return reader.runtime.takeTurn(
    tableSubject(known.id),
    async () => (await playOn(recall(reader, clubId) ?? known)) ?? playOn(await readSeat(reader, clubId)),
  );
}
