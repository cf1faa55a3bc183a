import { schedule, type Context, type Db } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { TABLES_KEPT_FOR } from "../rules/tables/balance";
import {
  averageTable,
  peopleFigures,
  prizeHours,
  type PeopleFigures,
  type RoundFigures,
} from "../rules/tables/figures";
import { peopleAt } from "../rules/tables/outcome";
import type { Table } from "../rules/tables/state";
import { payPrize } from "./prize";

async function addToWorld(db: Db, rounds: readonly PeopleFigures[]): Promise<void> {
  await db.$write`
    INSERT INTO "TableRound" AS world
    SELECT * FROM jsonb_populate_recordset(NULL::"TableRound", ${JSON.stringify(rounds)}::jsonb) ORDER BY round
    ON CONFLICT (round) DO UPDATE SET halves = world.halves + excluded.halves, trades = world.trades + excluded.trades,
      snatches = world.snatches + excluded.snatches, points = world.points + excluded.points`;
}

export async function worldAverages(db: Db): Promise<RoundFigures[]> {
  const rounds = await db.$queryRaw<PeopleFigures[]>`
    SELECT round, halves::float8, trades::float8, snatches::float8, points::float8
    FROM "TableRound" WHERE halves > 0 ORDER BY round`;
  return rounds.map(averageTable);
}

/** What follows from a table's last move. Only one that was played to the end counts for averages and prizes. */
export async function closeBooks(context: Context, table: Table): Promise<void> {
  const { db, now } = context;
  await db.tradeTable.updateMany({ where: { id: table.id }, data: { endedAt: new Date(now) } });
  if (table.isAbandoned) return;
  await addToWorld(db, peopleFigures(table.banked));
  if (table.isPrivate) return;
  const total = sumBy(table.players, (player) => player.bankedPoints);
  const claims = peopleAt(table).map(({ id, bankedPoints }) => ({
    tableId: table.id,
    clubId: id,
    hours: prizeHours(bankedPoints, total),
  }));
  await schedule(context, payPrize, now, ...claims);
}

export async function forgetOldTables(db: Db, now: number): Promise<void> {
  await db.tradeTable.deleteMany({ where: { endedAt: { lt: new Date(now - TABLES_KEPT_FOR) } } });
}
