import { randomBytes } from "node:crypto";
import { z } from "zod";
import { onlineAmong } from "@/lib/clubs";
import { requireMayTrade } from "@/lib/fair-play";
import { conflict, defineJob, emit, refresh, refuse, schedule, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { GOODS } from "@/lib/platform/rules/resources";
import { after, realInstant } from "@/lib/platform/rules/time";
import { tableSubject, type Guest } from "./access";
import { closeBooks } from "./ending";
import { tradersCalled } from "./news";
import { CLOSES_UNATTENDED_AFTER, FORCED_AFTER, SEATS } from "../rules/tables/balance";
import { expiryOf, hasExpiredOffers } from "../rules/tables/forced";
import { institutionOf } from "../rules/tables/institutions";
import { changed, peopleAt } from "../rules/tables/outcome";
import { isOverdue, type LaterMove } from "../rules/tables/play";
import { newTable } from "../rules/tables/seating";
import type { MoveOf, Table } from "../rules/tables/state";
import { freeComputerClubs, loadSitter } from "./sitters";
import { append, holdTable, playOrRefuse, type Step } from "./store";

export const newTableId = (): string => randomBytes(12).toString("hex");

export function requireNoSeat({ tableId }: Guest): void {
  if (tableId) throw refuse("table.alreadySeated");
}

const holdersOf = (table: Table): string[] => (table.phase === "results" ? [] : peopleAt(table).map(({ id }) => id));

async function updateSeats(context: Context, before: Table, table: Table): Promise<void> {
  const [held, holding] = [holdersOf(before), holdersOf(table)];
  const arrived = holding.filter((id) => !held.includes(id));
  const gone = held.filter((id) => !holding.includes(id));
  const { tableSeat } = context.db;
  for (const clubId of arrived) {
    const seat = { tableId: table.id, clubId };
    const create = { ...seat, isHeld: true, takenAt: new Date(context.now) };
    await tableSeat.upsert({ where: { tableId_clubId: seat }, create, update: { isHeld: true, droppedAt: null } });
  }
  const where = { tableId: table.id, clubId: { in: gone } };
  // Only a table that was dealt is worth remembering.
  if (gone.length > 0 && before.phase === "waiting") await tableSeat.deleteMany({ where });
  else if (gone.length > 0) await tableSeat.updateMany({ where, data: { isHeld: null } });
  context.tell([...arrived, ...gone], refresh, { queries: ["table.mine"] });
}

async function record(context: Context, step: Step): Promise<Table> {
  const { before, table } = step;
  if (!(await append(context, step))) throw conflict();
  await updateSeats(context, before, table);
  if (table.deadline !== null && table.deadline !== before.deadline) {
    await schedule(context, meetDeadline, realInstant(table.deadline), { tableId: table.id });
  }
  if (table.dealtAtVersion === table.version) await watchOffers(context, table);
  if (table.hasTraders && !before.hasTraders) await emit(context, tradersCalled, { tableId: table.id });
  if (table.phase === "results") await closeBooks(context, table);
  return table;
}

/** Makes a move on a held table, with all that follows from it: seats taken or freed, and the next deadline. */
export async function changeTable(
  context: Context,
  before: Table,
  move: LaterMove,
  requestId?: string,
): Promise<Table> {
  return record(context, { ...playOrRefuse(before, move, context.now), before, move, requestId });
}

export async function seatClub(context: Context, table: Table, clubId: string): Promise<Table> {
  await requireMayTrade(context, clubId);
  return changeTable(context, table, { type: "sit", club: await loadSitter(context.db, clubId) });
}

export async function openTable(context: Context, id: string, clubId: string, isPrivate: boolean): Promise<Table> {
  const { db, now } = context;
  await requireMayTrade(context, clubId);
  const deal = freshRandom().shuffle(GOODS);
  const move: MoveOf<"open"> = { type: "open", club: await loadSitter(db, clubId), isPrivate, deal };
  const seenAt = new Date(now);
  await db.tradeTable.createMany({ data: { id, version: 0, state: {}, seenAt, queuedAt: isPrivate ? null : seenAt } });
  await schedule(context, closeIfUnattended, after(now, CLOSES_UNATTENDED_AFTER), { tableId: id });
  const table = newTable(id, move, now);
  return record(context, { ...changed(table), before: { ...table, players: [], deadline: null }, move });
}

// The jobs stand here because they make changes, and changes schedule them.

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

/** Looks in often enough to see each offer before its time is up, which spares the offers from scheduling anything. */
async function watchOffers(context: Context, table: Table): Promise<void> {
  if (institutionOf(table.round).name !== "forced") return;
  const expiries = table.offers.flatMap((offer) => expiryOf(table, offer) ?? []);
  const dueAt = realInstant(Math.min(context.now + FORCED_AFTER / 2, ...expiries));
  await schedule(context, forceOffers, dueAt, { tableId: table.id, half: table.half });
}

export const forceOffers = defineJob({
  clock: "real",
  name: "table.forceOffers",
  payload: z.object({ tableId: z.string(), half: z.int() }),
  subjects: ({ tableId }) => [tableSubject(tableId)],
  async run(context, { tableId, half }): Promise<void> {
    let table = await holdTable(context.db, tableId);
    if (table.phase !== "trading" || table.half !== half) return;
    if (hasExpiredOffers(table, context.now)) table = await changeTable(context, table, { type: "force" });
    await watchOffers(context, table);
  },
});

/** A person is at the table while they have a socket open, unless they have stepped away. */
async function lastAttended({ db, now }: Context, table: Table): Promise<number> {
  const here = peopleAt(table).flatMap(({ id, away }) => (away === "elsewhere" ? [] : [id]));
  if ((await onlineAmong(db, here)).size > 0) return now;
  const { seenAt, seats } = await db.tradeTable.findUniqueOrThrow({
    where: { id: table.id },
    select: { seenAt: true, seats: { where: { clubId: { in: here } }, select: { droppedAt: true } } },
  });
  return Math.max(+seenAt, ...seats.map(({ droppedAt }) => Number(droppedAt)));
}

export const closeIfUnattended = defineJob({
  ...TABLE_JOB,
  name: "table.closeIfUnattended",
  async run(context, { tableId }): Promise<void> {
    const table = await holdTable(context.db, tableId);
    if (table.phase === "results") return;
    const closesAt = realInstant((await lastAttended(context, table)) + CLOSES_UNATTENDED_AFTER);
    if (closesAt > context.now) await schedule(context, closeIfUnattended, closesAt, { tableId });
    else await changeTable(context, table, { type: "abandon" });
  },
});
