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

/**
 * Appends a move, stores the table it leaves and tells the people there, all in one statement. Does nothing and returns
 * false if another move took this version first, the request has been applied already, or the session has ended.
 */
export async function append({ db, now }: Reader, step: Step): Promise<boolean> {
  const { move, table, requestId = null, session } = step;
  const news = newsOf(step);
  const { clubId } = news.move;
  const people = peopleAt(table).map(({ id }) => id);
  const byPerson = clubId !== null && people.includes(clubId) && move.type !== "away" && !("isStandIn" in move);
  const { channel, parts } = newsInStatement(
    move.type === "leave" ? [...people, move.clubId] : people,
    tableChanged,
    news,
  );
  const at = new Date(now);
  const told = await db.$executeRaw`
    WITH moved AS (
      UPDATE "TradeTable"
      SET version = ${table.version}, state = ${JSON.stringify(table)}::jsonb,
        "seenAt" = CASE WHEN ${byPerson} THEN ${at} ELSE "seenAt" END,
        "queuedAt" = CASE WHEN ${table.phase === "waiting"} THEN "queuedAt" END
      WHERE id = ${table.id} AND version = ${table.version - 1}
        AND NOT EXISTS (SELECT FROM "TableMove" WHERE "clubId" = ${clubId} AND "requestId" = ${requestId})
        AND (${session === undefined} OR EXISTS (
          SELECT FROM "Account" WHERE id = ${session?.accountId ?? null} AND "sessionVersion" = ${session?.version ?? null}))
      RETURNING id, version
    ), appended AS (
      INSERT INTO "TableMove" ("tableId", version, "clubId", "requestId", move, happened, at)
      SELECT id, version, ${clubId}, ${requestId}, ${JSON.stringify(move)}::jsonb, ${JSON.stringify(news.happened)}::jsonb, ${at}
      FROM moved
    )
    SELECT pg_notify(${channel}, part) FROM moved, unnest(${parts}::text[]) part`;
  return told > 0;
}

export async function markSeen({ db, now }: Context, tableId: string): Promise<void> {
  await db.tradeTable.updateMany({ where: { id: tableId }, data: { seenAt: new Date(now) } });
}
