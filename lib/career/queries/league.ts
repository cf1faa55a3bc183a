import { z } from "zod";
import { amountInput, anyClub, defineQuery, missing, type Db } from "@/lib/platform";
import type { Fixture } from "@/lib/platform/generated/client";
import type { Division } from "@/lib/squad/rules/balance";
import { playedOf } from "../league";
import { loadProgress, type Progress } from "../progress";
import { kindOf, matchdayDate, SUMMER } from "../rules/calendar";
import { formOf } from "../rules/form";
import { zoneOf } from "../rules/pyramid";
import { finishFor, leagueResults, standingOf, tableOf } from "../rules/season";
import { loadLeaguePages, yearbookSchema, type LeaguePages } from "../yearbook";

async function pagesOf(db: Db, progress: Progress, season: number): Promise<LeaguePages & { division: Division }> {
  const { clubId, division } = progress;
  if (season === progress.season) return { division, ...(await loadLeaguePages(db, progress)) };
  const past = await db.pastSeason.findUnique({ where: { clubId_season: { clubId, season } } });
  if (!past) throw missing("career.unknownSeason", { season: String(season) });
  return { division: past.division as Division, ...yearbookSchema.parse(past.yearbook) };
}

type FixtureRow = Omit<Fixture, "clubId" | "season" | "scorerIds">;

/** As one value, which is read much faster than a season's rows. A list that was never written is null. */
async function fixturesOf(db: Db, clubId: string, season: number): Promise<FixtureRow[]> {
  const [{ rows }] = await db.$queryRaw<[{ rows: FixtureRow[] }]>`
    SELECT coalesce(json_agg(fixture ORDER BY matchday, id), '[]') AS rows FROM (
      SELECT id, matchday, "homeId", "awayId", "homeGoals", "awayGoals", coalesce("shootOut", '{}') AS "shootOut",
        coalesce("callUp", '{}') AS "callUp", "matchId", predicted, confidence, happiness
      FROM "Fixture" WHERE "clubId" = ${clubId} AND season = ${season}) fixture`;
  return rows;
}

export const league = defineQuery({
  name: "career.league",
  summary: "A season's teams, table, fixtures and scorers. It is the present season unless another's year is given",
  access: anyClub,
  input: z.object({ season: amountInput({ min: 1900, max: 9999 }).optional() }),
  async run(reader, { clubId }, input) {
    const progress = await loadProgress(reader, clubId);
    const { season: year = progress.season } = input;
    const [{ division, teams, scorers }, rows] = await Promise.all([
      pagesOf(reader.db, progress, year),
      fixturesOf(reader.db, clubId, year),
    ]);

    // The rest of a matchday is played at the club's kick-off, and stays secret until its own final whistle.
    const secretFrom = year === progress.season ? progress.matchday : SUMMER;
    const fixtures = rows.map((row) => {
      const { id, matchday, homeId: home, awayId: away, matchId } = row;
      const result = matchday < secretFrom ? playedOf(row) : null;
      return { id, matchday, date: matchdayDate(year, matchday), home, away, matchId, result };
    });
    const played = fixtures.flatMap(({ result }) => result ?? []);
    const season = { division, teamIds: teams.map(({ id }) => id), played };
    const positionAfter = (matchday: number): number =>
      standingOf({ ...season, played: played.filter((result) => result.matchday <= matchday) }, clubId).position;

    return {
      clubId,
      division,
      season: year,
      seasons: { first: progress.firstSeason, latest: progress.season },
      teams,
      table: tableOf(season).map((row) => ({
        ...row,
        zone: zoneOf(division, row.position),
        form: formOf(row.team, leagueResults(season)),
      })),
      fixtures,
      scorers,
      finish: secretFrom === SUMMER ? finishFor(season, clubId) : null,
      /** The club's own league matches so far. */
      diary: rows
        .filter(({ homeId, awayId }) => homeId === clubId || awayId === clubId)
        .filter(({ matchday }) => kindOf(matchday) === "league" && matchday < secretFrom)
        .map(({ matchday, callUp, predicted, confidence, happiness }) => ({
          matchday,
          callUp,
          predicted,
          confidence,
          happiness,
          position: positionAfter(matchday),
        })),
    };
  },
});
