import type { Db } from "@/lib/platform";
import { ENTRANTS, scoresOf } from "./measures";
import { HISTORY_POINTS } from "./rules/balance";
import { BOARD_NAMES, BOARDS, type BoardName } from "./rules/boards";
import { dayOfHour } from "./rules/hours";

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
      SELECT id, score, (rank() OVER (ORDER BY score DESC))::int AS rank FROM (${scoresOf(board)}) scores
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
    INSERT INTO "RankingLine" AS line (board, "entrantId", rank, score, "earlierRank")
    SELECT ${name}, id, rank, score, rank FROM ranked
    ON CONFLICT (board, "entrantId") DO UPDATE SET rank = EXCLUDED.rank, score = EXCLUDED.score
    WHERE (line.rank, line.score) <> (EXCLUDED.rank, EXCLUDED.score)`;
}

/** Works out every ranking as the edition of `hour`, unless that hour or a later one has had its own. */
export async function publishRankings(db: Db, hour: number): Promise<void> {
  const last = await db.rankingEdition.findFirst();
  if (last && last.hour >= hour) return;
  if (last && dayOfHour(last.hour) < dayOfHour(hour)) await closeDay(db, last.hour);
  for (const name of BOARD_NAMES) await rankBoard(db, name, hour);
  await db.rankingEdition.upsert({ where: { id: 1 }, create: { hour }, update: { hour } });
}
