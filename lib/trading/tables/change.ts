import { randomBytes } from "node:crypto";
import { z } from "zod";
import { conflict, defineJob, emit, refresh, refuse, schedule, type Context } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { after, realInstant } from "@/lib/platform/rules/time";
import { tableSubject, type Guest } from "./access";
import { tableStarted } from "./news";
import { CLOSES_UNATTENDED_AFTER, SEATS } from "../rules/tables/balance";
import { changed, peopleAt, type Change } from "../rules/tables/outcome";
import { isOverdue, type LaterMove } from "../rules/tables/play";
import { newTable } from "../rules/tables/seating";
import type { Move, MoveOf, Table } from "../rules/tables/state";
import { freeComputerClubs, loadSitter } from "./sitters";
import { append, holdTable, playOrRefuse } from "./store";

export const newTableId = (): string => randomBytes(12).toString("hex");

export function requireNoSeat({ tableId }: Guest): void {
  if (tableId) throw refuse("table.alreadySeated");
}

const holdersOf = (table: Table | undefined): string[] =>
  !table || table.phase === "results" ? [] : peopleAt(table).map(({ id }) => id);

async function updateSeats(context: Context, before: Table | undefined, table: Table): Promise<void> {
  const [held, holding] = [holdersOf(before), holdersOf(table)];
  const arrived = holding.filter((id) => !held.includes(id));
  const gone = held.filter((id) => !holding.includes(id));
  const { tableSeat } = context.db;
  for (const clubId of arrived) {
    const seat = { tableId: table.id, clubId };
    const create = { ...seat, isHeld: true, takenAt: new Date(context.now) };
    await tableSeat.upsert({ where: { tableId_clubId: seat }, create, update: { isHeld: true } });
  }
  const where = { tableId: table.id, clubId: { in: gone } };
  // Only a table that was dealt is worth remembering.
  if (gone.length > 0 && before?.phase === "waiting") await tableSeat.deleteMany({ where });
  else if (gone.length > 0) await tableSeat.updateMany({ where, data: { isHeld: null } });
  context.tell([...arrived, ...gone], refresh, { queries: ["table.mine"] });
}

async function record(context: Context, before: Table | undefined, move: Move, change: Change): Promise<Table> {
  const { table } = change;
  if (!(await append(context, move, change))) throw conflict();
  await updateSeats(context, before, table);
  if (table.deadline !== null && table.deadline !== before?.deadline) {
    await schedule(context, meetDeadline, realInstant(table.deadline), { tableId: table.id });
  }
  if (before?.phase === "waiting" && table.phase === "trading") await emit(context, tableStarted, { table });
  return table;
}

/** Makes a move on a held table, with all that follows from it: seats taken or freed, and the next deadline. */
export async function changeTable(context: Context, table: Table, move: LaterMove): Promise<Table> {
  return record(context, table, move, playOrRefuse(table, move, context.now));
}

export async function seatClub(context: Context, table: Table, clubId: string): Promise<Table> {
  return changeTable(context, table, { type: "sit", club: await loadSitter(context.db, clubId) });
}

export async function openTable(context: Context, id: string, clubId: string, isPrivate: boolean): Promise<Table> {
  const { db, now } = context;
  const deal = seededRandom(randomBytes(16).toString("hex")).shuffle(GOODS);
  const move: MoveOf<"open"> = { type: "open", club: await loadSitter(db, clubId), isPrivate, deal };
  const seenAt = new Date(now);
  await db.tradeTable.createMany({ data: { id, version: 0, state: {}, seenAt, queuedAt: isPrivate ? null : seenAt } });
  await schedule(context, closeIfUnattended, after(now, CLOSES_UNATTENDED_AFTER), { tableId: id });
  return record(context, undefined, move, changed(newTable(id, move, now)));
}

// The two jobs stand here because they make changes, and changes schedule them.

export const TABLE_JOB = {
  clock: "real",
  payload: z.object({ tableId: z.string() }),
  subjects: ({ tableId }: { tableId: string }) => [tableSubject(tableId)] as const,
} as const;

export const meetDeadline = defineJob({
  ...TABLE_JOB,
  name: "table.meetDeadline",
  async run(context, { tableId }): Promise<void> {
    let table = await holdTable(context.db, tableId);
    // The half may have ended early, or the table filled, and then its deadline is a later one.
    if (!isOverdue(table, context.now)) return;
    table = await changeTable(context, table, { type: "deadline" });
    if (table.phase !== "waiting") return;
    const empty = SEATS - table.players.length;
    for (const club of await freeComputerClubs(context.db, table, empty)) {
      table = await changeTable(context, table, { type: "sit", club });
    }
  },
});

export const closeIfUnattended = defineJob({
  ...TABLE_JOB,
  name: "table.closeIfUnattended",
  async run(context, { tableId }): Promise<void> {
    const table = await holdTable(context.db, tableId);
    if (table.phase === "results") return;
    const { seenAt } = await context.db.tradeTable.findUniqueOrThrow({
      where: { id: tableId },
      select: { seenAt: true },
    });
    const closesAt = after(realInstant(seenAt), CLOSES_UNATTENDED_AFTER);
    if (closesAt > context.now) await schedule(context, closeIfUnattended, closesAt, { tableId });
    else await changeTable(context, table, { type: "abandon" });
  },
});
