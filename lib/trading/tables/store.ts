import { forbid, missing, newsInStatement, refuse, type Context, type Db } from "@/lib/platform";
import { tableChanged } from "./news";
import { MAX_OPEN_OFFERS_TO_ONE } from "../rules/tables/balance";
import { peopleAt, type Change, type Refusal } from "../rules/tables/outcome";
import { moverOf, play, type LaterMove } from "../rules/tables/play";
import { tableSchema, type Move, type Table } from "../rules/tables/state";
import { viewOf } from "../rules/tables/view";

const NOT_THEIRS_TO_DO: readonly Refusal[] = ["notSeated", "notYourAnswer", "notYourOffer"];

function parsed([row]: { state: unknown }[]): Table {
  if (!row) throw missing("table.unknown");
  return tableSchema.parse(row.state);
}

export async function readTable(db: Db, tableId: string): Promise<Table> {
  return parsed(await db.$queryRaw`SELECT state FROM "TradeTable" WHERE id = ${tableId}`);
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

/**
 * Appends a move, stores the table it leaves and tells the people there, all in one statement. Does nothing and
 * returns false if another move took this version first, or if the request has been applied already.
 */
export async function append(
  { db, now }: Context,
  move: Move,
  { table, closed }: Change,
  requestId: string | null = null,
): Promise<boolean> {
  const clubId = moverOf(move);
  const people = peopleAt(table).map(({ id }) => id);
  const byPerson = clubId !== null && people.includes(clubId);
  const { channel, parts } = newsInStatement(move.type === "leave" ? [...people, move.clubId] : people, tableChanged, {
    ...viewOf(table),
    move: { type: move.type, clubId },
    opensHalf: table.dealtAtVersion === table.version,
    closedOffer: closed[0] ?? null,
    closedOffers: closed,
  });
  const told = await db.$executeRaw`
    WITH moved AS (
      UPDATE "TradeTable"
      SET version = ${table.version}, state = ${JSON.stringify(table)}::jsonb,
        "seenAt" = CASE WHEN ${byPerson} THEN ${new Date(now)} ELSE "seenAt" END,
        "queuedAt" = CASE WHEN ${table.phase === "waiting"} THEN "queuedAt" END
      WHERE id = ${table.id} AND version = ${table.version - 1}
        AND NOT EXISTS (SELECT FROM "TableMove" WHERE "clubId" = ${clubId} AND "requestId" = ${requestId})
      RETURNING id, version
    ), appended AS (
      INSERT INTO "TableMove" ("tableId", version, "clubId", "requestId", move, at)
      SELECT id, version, ${clubId}, ${requestId}, ${JSON.stringify(move)}::jsonb, ${new Date(now)} FROM moved
    )
    SELECT pg_notify(${channel}, part) FROM moved, unnest(${parts}::text[]) part`;
  return told > 0;
}

export async function markSeen({ db, now }: Context, tableId: string): Promise<void> {
  await db.tradeTable.updateMany({ where: { id: tableId }, data: { seenAt: new Date(now) } });
}
