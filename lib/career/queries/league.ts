import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { amountInput, anyClub, defineQuery, missing } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { loadProgress } from "../progress";
import { loadRivals } from "../rivals";
import { matchdayDate } from "../rules/calendar";
import { formOf } from "../rules/form";
import { topScorers } from "../rules/scorers";
import { standings, type Result } from "../rules/standings";

export const league = defineQuery({
  name: "career.league",
  summary: "A season's teams, table, fixtures and scorers. It is the present season unless another's year is given",
  access: anyClub,
  input: z.object({ season: amountInput({ min: 1900, max: 9999 }).optional() }),
  async run({ db }, { clubId }, input) {
    const progress = await loadProgress(db, clubId);
    const { season = progress.season } = input;
    if (season < progress.firstSeason || season > progress.season)
      throw missing("career.unknownSeason", { season: `${season}` });
    const [club, squad, rivals, rows] = await Promise.all([
      loadBadge(db, clubId),
      loadSquad(db, clubId),
      loadRivals(db, clubId),
      db.fixture.findMany({ where: { clubId, season }, orderBy: [{ matchday: "asc" }, { id: "asc" }] }),
    ]);
    const teams = [{ ...club, squad }, ...rivals].sort((one, other) => one.name.localeCompare(other.name, "ca"));

    // The rest of a matchday is played at the club's kick-off, and stays secret until its own final whistle.
    const isPublic = ({ matchday }: { matchday: number }): boolean =>
      season < progress.season || matchday < progress.matchday;
    const fixtures = rows.map(({ id, matchday, homeId: home, awayId: away, matchId, homeGoals, awayGoals }) => {
      const isPlayed = isPublic({ matchday }) && homeGoals !== null && awayGoals !== null;
      const result: Result | null = isPlayed ? { home, away, homeGoals, awayGoals } : null;
      return { id, matchday, date: matchdayDate(season, matchday), home, away, matchId, result };
    });
    const results = fixtures.flatMap(({ result }) => result ?? []);
    const teamIds = teams.map(({ id }) => id);
    const scorerIds = rows.filter(isPublic).flatMap((row) => row.scorerIds);

    return {
      clubId,
      division: progress.division,
      season,
      seasons: { first: progress.firstSeason, latest: progress.season },
      teams: teams.map(({ id, name, kit }) => ({ id, name, kit })),
      table: standings(teamIds, results).map((row) => ({ ...row, form: formOf(row.team, results) })),
      fixtures,
      scorers: topScorers(scorerIds, teams),
    };
  },
});
