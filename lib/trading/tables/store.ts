import {
  forbid,
  missing,
  newsInStatement,
  refuse,
  type Context,
  type Db,
  type Reader,
  type Session,
} from "@/lib/platform";
import { MAX_OPEN_OFFERS_TO_ONE } from "../rules/tables/balance";
import { happenings } from "../rules/tables/happenings";
import { peopleAt, type Change, type Refusal } from "../rules/tables/outcome";
import { moverOf, play, type LaterMove } from "../rules/tables/play";
import type { Move, Table } from "../rules/tables/state";
import { storedTable } from "../rules/tables/stored";
import { hasStarted, viewOf } from "../rules/tables/view";
import { tableChanged, type TableChanged } from "./news";

const NOT_THEIRS_TO_DO: readonly Refusal[] = ["notSeated", "notYourAnswer", "notYourOffer", "notYourCase"];

function parsed([row]: { state: unknown }[]): Table {
  if (!row) throw missing("table.unknown");
  return storedTable(row.state);
}

export async function readTable(db: Db, tableId: string): Promise<Table> {
  return parsed(await db.$queryRaw`SELECT state FROM "TradeTable" WHERE id = ${tableId}`);
}

/** Once a table is dealt, only its own three clubs may look. */
export async function readTableAs(db: Db, tableId: string, clubId: string): Promise<Table> {
  const table = await readTable(db, tableId);
  if (hasStarted(table) && !table.players.some(({ id }) => id === clubId)) throw forbid("table.notYours");
  return table;
}

/** Reads a table and keeps every other move off it until the transaction ends. */
export async function holdTable(db: Db, tableId: string): Promise<Table> {
  return parsed(await db.$queryRaw`SELECT state FROM "TradeTable" WHERE id = ${tableId} FOR NO KEY UPDATE`);
}

export function playOrRefuse(table: Table, move: LaterMove, at: number): Change {
  const outcome = play(table, move, at);
  if (!("refusal" in outcome)) return outcome;
  const deny = NOT_THEIRS_TO_DO.includes(outcome.refusal) ? forbid : refuse;
  throw deny(`table.${outcome.refusal}`, { max: MAX_OPEN_OFFERS_TO_ONE });
}

export interface Step extends Change {
  readonly before: Table;
  readonly move: Move;
  readonly requestId?: string;
  /** Given when nothing has yet checked that the mover is still signed in. */
  readonly session?: Session;
}

function newsOf(step: Step): TableChanged {
  const { before, move, table, closed } = step;
  return {
    ...viewOf(table),
    move: { type: move.type, clubId: moverOf(move) },
    opensHalf: table.dealtAtVersion === table.version,
    closedOffer: closed[0] ?? null,
    closedOffers: closed,
    happened: happenings(before, move, step),
  };
}

function isByPerson({ move, table }: Step): boolean {
  return move.type !== "away" && !("isStandIn" in move) && peopleAt(table).some(({ id }) => id === moverOf(move));
}

function audienceOf({ move, table }: Step): string[] {
  const people = peopleAt(table).map(({ id }) => id);
  return move.type === "leave" ? [...people, move.clubId] : people;
}

/**
 * Appends moves that follow one another, stores the table they leave and tells the people there, all in one statement.
 * Does nothing and returns false if another move got in first, a request was applied already, or a session has ended.
 */
export async function append({ db, now }: Reader, ...steps: Step[]): Promise<boolean> {
  const table = steps.at(-1)?.table;
  if (!table) return false;
  const told = steps.map((step) => ({ step, to: audienceOf(step), payload: newsOf(step) }));
  const { channel, parts } = newsInStatement(tableChanged, told);
  const rows = told.map(({ step: { move, requestId = null }, payload: { version, happened } }) => {
    return { version, clubId: moverOf(move), requestId, move, happened };
  });
  const sessions = steps.flatMap(({ session }) => session ?? []);
  const stamps = [...new Set(sessions.map(({ accountId, version }) => `${accountId}/${version}`))];
  const at = new Date(now);
  const notified = await db.$executeRaw`
    WITH moved AS (
      UPDATE "TradeTable"
      SET version = ${table.version}, state = ${JSON.stringify(table)}::jsonb,
        "seenAt" = CASE WHEN ${steps.some(isByPerson)} THEN ${at} ELSE "seenAt" END,
        "queuedAt" = CASE WHEN ${table.phase === "waiting"} THEN "queuedAt" END
      WHERE id = ${table.id} AND version = ${table.version - steps.length}
        AND NOT EXISTS (
          SELECT FROM "TableMove" WHERE "clubId" = ANY(${rows.flatMap(({ clubId }) => clubId ?? [])}::text[])
            AND "requestId" = ANY(${rows.flatMap(({ requestId }) => requestId ?? [])}::text[]))
        AND ${stamps.length} = (
          SELECT count(*) FROM "Account" WHERE id = ANY(${sessions.map(({ accountId }) => accountId)}::text[])
            AND id || '/' || "sessionVersion" = ANY(${stamps}::text[])
            AND ("lockReason" IS NULL OR "lockedUntil" <= ${at}))
      RETURNING id
    ), appended AS (
      INSERT INTO "TableMove" ("tableId", version, "clubId", "requestId", move, happened, at)
      SELECT id, step.*, ${at} FROM moved, jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
        AS step(version int, "clubId" text, "requestId" text, move jsonb, happened jsonb)
    )
    SELECT pg_notify(${channel}, part) FROM moved, unnest(${parts}::text[]) part`;
  return notified > 0;
}

export async function markSeen({ db, now }: Context, tableId: string): Promise<void> {
  await db.tradeTable.updateMany({ where: { id: tableId }, data: { seenAt: new Date(now) } });
}
