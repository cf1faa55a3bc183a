import type { Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { ENTRANTS } from "./measures";
import type { Riser } from "./rules/amend";
import { UNDER_WAY_FOR } from "./rules/balance";
import { BOARDS, liveTally, type BoardName } from "./rules/boards";

const { sql, raw } = Prisma;

export interface Named {
  readonly id: string;
  /** The keys of its name and tag, a line each. */
  readonly names: string;
}

interface Amendments {
  readonly size: number;
  readonly risers: readonly (Riser & Named)[];
  readonly newcomers: readonly Named[];
}

export const LISTED = sql`"entrantId" AS id, position, rank, score, "earlierRank"`;

/**
 * The condition that a time is since an update, or so soon before it that the command may have been missed. The second
 * bound tells PostgreSQL that such rows are few.
 */
const isSince = (time: Prisma.Sql, update: Prisma.Sql): Prisma.Sql => sql`
  ${time} BETWEEN coalesce(
    (SELECT ${update} - ${UNDER_WAY_FOR}::int * interval '1 ms' FROM "RankingEdition" WHERE id = 1), '-infinity')
  AND (SELECT 'infinity'::timestamptz)`;

/** Rows of `Riser & Named`, if the ranking is live. */
function risersOf(board: BoardName, size: Prisma.Sql): Prisma.Sql | undefined {
  const tally = liveTally(board);
  return (
    tally &&
    sql`
    SELECT id, (SELECT "nameKey" FROM "Club" WHERE "Club".id = tally.id) AS names, tally.score, was, coalesce((
        SELECT rank - 1 FROM "RankingLine" line WHERE board = ${board} AND line.score <= tally.score
        ORDER BY line.score DESC LIMIT 1), ${size}) AS above
    FROM (
      SELECT "clubId" AS id, ${raw(tally)} AS score, (
        SELECT to_json(line) FROM (SELECT ${LISTED} FROM "RankingLine" WHERE board = ${board} AND "entrantId" = "clubId") line
      ) AS was
      FROM "BattleTally" WHERE ${isSince(sql`"changedAt"`, sql`"talliedAt"`)}
      OFFSET 0) tally
    WHERE tally.score > coalesce((was->>'score')::int, 0)`
  );
}

/** What has happened to a ranking since its lines were stored. */
export async function loadAmendments(db: Db, board: BoardName): Promise<Amendments> {
  const size = sql`(SELECT coalesce(max(position), 0) FROM "RankingLine" WHERE board = ${board})`;
  const rising = risersOf(board, size);
  const risen = rising
    ? sql`SELECT json_agg(riser ORDER BY score DESC, names COLLATE "C") FROM (${rising}) riser`
    : sql`NULL::json`;
  const [{ risers, newcomers, ...rest }] = await db.$queryRaw<[Amendments]>`
    SELECT ${size} AS size, coalesce((${risen}), '[]') AS risers, (
      SELECT coalesce(json_agg(
        json_build_object('id', id, 'names', "nameKey" || chr(10) || "tagKey") ORDER BY "nameKey" COLLATE "C"), '[]')
      FROM (${ENTRANTS[BOARDS[board].of]}) entrant
      WHERE ${isSince(sql`"foundedAt"`, sql`"rankedAt"`)}
        AND NOT EXISTS (SELECT FROM "RankingLine" WHERE board = ${board} AND "entrantId" = id OFFSET 0)) AS newcomers`;
  const riserIds = new Set(risers.map(({ id }) => id));
  return { ...rest, risers, newcomers: newcomers.filter(({ id }) => !riserIds.has(id)) };
}
