import type { Db, Reader } from "@/lib/platform";
import { LICENSED_BUILDINGS, type Division } from "../rules/ladder/balance";
import type { Entrant, Levels } from "../rules/ladder/season";

export interface StoredEntrant extends Entrant {
  /** Null for a club that has no place yet. */
  readonly leagueId: number | null;
  readonly division: Division;
  readonly isFrozen: boolean;
  readonly levels: Levels;
}

/** The season that the leagues were drawn for. It lags behind the clock until the turn is made. */
export async function drawnSeason(db: Db): Promise<number | undefined> {
  return (await db.ladderLeague.findFirst({ orderBy: { season: "desc" } }))?.season;
}

/** Every club with its score in a season, and its levels as they stood at the reader's moment. */
export function loadEntrants({ db, now }: Reader, season: number): Promise<StoredEntrant[]> {
  return db.$queryRaw`
    SELECT club.id AS "clubId", club."accountId" IS NULL AS "isComputer", place."leagueId",
      coalesce(league.division::text, 'bronze') AS division, frozen."clubId" IS NOT NULL AS "isFrozen",
      coalesce(score.trophies, 0) AS trophies, coalesce(score.stars, 0) AS stars, coalesce(score.won, 0) AS won,
      coalesce(score.drawn, 0) AS drawn, coalesce(score.lost, 0) AS lost, coalesce(built.levels, '{}') AS levels
    FROM "Club" club
    LEFT JOIN "LadderPlace" place ON place."clubId" = club.id
    LEFT JOIN "LadderLeague" league ON league.id = place."leagueId"
    LEFT JOIN "LadderScore" score ON score."clubId" = club.id AND score.season = ${season}
    LEFT JOIN "FrozenClub" frozen ON frozen."clubId" = club.id
    LEFT JOIN (
      SELECT "groundId", jsonb_object_agg(kind, level - CASE WHEN "finishedAt" > ${new Date(now)} THEN 1 ELSE 0 END) AS levels
      FROM "Building" WHERE kind = ANY(${LICENSED_BUILDINGS}::text[]) GROUP BY 1
    ) built ON built."groundId" = club.id`;
}
