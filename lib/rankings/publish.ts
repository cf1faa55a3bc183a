import { defineEvent, emit, type Context, type Db } from "@/lib/platform";
import { ENTRANTS, scoresOf } from "./measures";
import { BATTLES_STORED, HISTORY_POINTS } from "./rules/balance";
import { BOARD_NAMES, BOARDS, liveTally, type BoardName } from "./rules/boards";
import { dayOfHour } from "./rules/hours";

/** A new hour's edition is stored. */
export const rankingsPublished = defineEvent<Record<string, never>>("rankings.published");

/** The day's last table becomes a point of history, and what movement is measured from. */
async function closeDay(db: Db, lastHour: number): Promise<void> {
  await db.$write`
    UPDATE "RankingHistory" history SET
      hours = hours[cardinality(hours) - ${HISTORY_POINTS - 2}:] || ${lastHour}::int,
      ranks = ranks[cardinality(hours) - ${HISTORY_POINTS - 2}:] || line.rank,
      scores = scores[cardinality(hours) - ${HISTORY_POINTS - 2}:] || line.score
    FROM "RankingLine" line
    WHERE (line.board, line."entrantId") = (history.board, history."entrantId") AND hours[cardinality(hours)] < ${lastHour}`;
  await db.$write`UPDATE "RankingLine" SET "earlierRank" = rank WHERE "earlierRank" <> rank`;
}

/** One statement for the whole board, which rewrites only the lines that changed. Equal scores share a rank. */
async function rankBoard(db: Db, name: BoardName, hour: number): Promise<void> {
  const board = BOARDS[name];
  await db.$write`
    WITH ranked AS (
      SELECT id, score, (rank() OVER (ORDER BY score DESC))::int AS rank,
        (row_number() OVER (ORDER BY score DESC, "nameKey" COLLATE "C"))::int AS position
      FROM (${scoresOf(board)}) scores JOIN (${ENTRANTS[board.of]}) entrant USING (id)
    ), gone AS (
      DELETE FROM "RankingLine" WHERE board = ${name}
        AND NOT EXISTS (SELECT FROM (${ENTRANTS[board.of]}) entrant WHERE entrant.id = "entrantId")
      RETURNING "entrantId"
    ), forgotten AS (
      DELETE FROM "RankingHistory" WHERE board = ${name} AND "entrantId" IN (SELECT "entrantId" FROM gone)
    ), entered AS (
      INSERT INTO "RankingHistory" (board, "entrantId", hours, ranks, scores)
      SELECT ${name}, id, ARRAY[${hour}::int], ARRAY[rank], ARRAY[score] FROM ranked ON CONFLICT DO NOTHING
    )
    INSERT INTO "RankingLine" AS line (board, "entrantId", position, rank, score, "earlierRank")
    SELECT ${name}, id, position, rank, score, rank FROM ranked
    ON CONFLICT (board, "entrantId") DO UPDATE
    SET position = EXCLUDED.position, rank = EXCLUDED.rank, score = EXCLUDED.score
    WHERE (line.position, line.rank, line.score) <> (EXCLUDED.position, EXCLUDED.rank, EXCLUDED.score)`;
}

/**
 * Works out every ranking as the edition of `hour`, or only the battle rankings if that hour has had its own. Says in
 * how much real time, at the present rate of contests, those will be worth storing again.
 */
export async function publishRankings(context: Context, hour: number): Promise<number> {
  const { db, now } = context;
  const last = await db.rankingEdition.findFirst();
  const isNewHour = !last || last.hour < hour;
  if (last && dayOfHour(last.hour) < dayOfHour(hour)) await closeDay(db, last.hour);
  for (const name of isNewHour ? BOARD_NAMES : BOARD_NAMES.filter(liveTally)) await rankBoard(db, name, hour);
  const talliedAt = new Date(now);
  const edition = { hour, talliedAt, rankedAt: talliedAt };
  await db.rankingEdition.upsert({ where: { id: 1 }, create: edition, update: isNewHour ? edition : { talliedAt } });
  if (isNewHour) await emit(context, rankingsPublished, {});
  const scorers = last ? await db.battleTally.count({ where: { changedAt: { gte: last.talliedAt } } }) : 0;
  if (!last || scorers === 0) return Infinity;
  return Math.max(BATTLES_STORED.leastGap, ((now - +last.talliedAt) * BATTLES_STORED.afterClubs) / scorers);
}
