import { BADGE_COLUMNS, toBadge, type BadgeRow } from "@/lib/clubs";
import { anyClub, defineQuery, missing, nothing, shownTime, type Db } from "@/lib/platform";
import { nextDuelsAt } from "../../play/pair-limit";
import { challengesAt } from "../../rules/ladder/challenges";
import { byStanding, endOfSeason, NO_SCORE, zoneOf } from "../../rules/ladder/season";
import { shownBar, termsTowards } from "../../truce/guard";

type EntrantRow = BadgeRow & { readonly tag: string | null; readonly score: typeof NO_SCORE | null };

function entrantsBeside(db: Db, clubId: string): Promise<EntrantRow[]> {
  return db.$queryRaw<EntrantRow[]>`
    SELECT ${BADGE_COLUMNS},
      (SELECT tag FROM "AllianceMember" JOIN "Alliance" ON id = "allianceId" WHERE "clubId" = club.id),
      (SELECT to_json(score) FROM "LadderScore" score WHERE "clubId" = club.id AND season = league.season) AS score
    FROM "LadderPlace" own JOIN "LadderLeague" league ON league.id = own."leagueId"
    JOIN "LadderPlace" place ON place."leagueId" = league.id JOIN "Club" club ON club.id = place."clubId"
    WHERE own."clubId" = ${clubId}`;
}

export const league = defineQuery({
  name: "ladder.league",
  summary: "The table of the caller's league, its challenges, and what stops it from challenging each rival",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow } = reader;
    const [own, clubs, againAt] = await Promise.all([
      db.ladderPlace.findUnique({ where: { clubId }, include: { league: true } }),
      entrantsBeside(db, clubId),
      nextDuelsAt(reader, clubId),
    ]);
    if (!own) throw missing("club.unknown");
    const { season, division, number } = own.league;
    const termsOf = await termsTowards(reader, { clubId, targetIds: clubs.map(({ id }) => id) });
    const entrants = clubs.map((row) => {
      const { trophies, stars, won, drawn, lost } = row.score ?? NO_SCORE;
      const club = toBadge(row);
      return { clubId: club.id, isComputer: club.isComputer, club, tag: row.tag, trophies, stars, won, drawn, lost };
    });
    const { held, nextAt } = challengesAt(own.challengesFullAt, worldNow);
    return {
      clubId,
      season,
      division,
      number,
      trophies: own.trophies,
      endsAt: shownTime(reader, endOfSeason(season)),
      challenges: { held, nextAt: shownTime(reader, nextAt) },
      table: entrants.sort(byStanding).map((entrant, index) => ({
        ...entrant,
        position: index + 1,
        zone: zoneOf(division, index + 1, entrants.length),
        bar: shownBar(reader, termsOf(entrant.clubId).bar),
        againAt: entrant.clubId === clubId ? null : shownTime(reader, againAt(entrant.clubId)),
      })),
    };
  },
});
