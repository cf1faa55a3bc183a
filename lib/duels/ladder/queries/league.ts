import { z } from "zod";
import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, missing, type Reader } from "@/lib/platform";
import { worldInstant, type RealInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { challengesAt } from "../../rules/ladder/challenges";
import { byStanding, endOfSeason, NO_SCORE, zoneOf } from "../../rules/ladder/season";
import { DUELS_A_PAIR } from "../../rules/play/balance";
import { shownBar, termsTowards } from "../../truce/guard";

/** For each rival that the club has played as often as it may today, when it may again. */
async function playedOut(
  { db, worldNow, runtime }: Reader,
  clubId: string,
): Promise<(id: string) => RealInstant | null> {
  const duels = await db.duel.findMany({
    where: {
      OR: [{ attackerId: clubId }, { defenderId: clubId }],
      kind: { not: "friendly" },
      worldAt: { gt: worldNow - DUELS_A_PAIR.per },
    },
    orderBy: { worldAt: "desc" },
    select: { attackerId: true, defenderId: true, worldAt: true },
  });
  return (rivalId) => {
    const oldest = duels.filter((duel) => [duel.attackerId, duel.defenderId].includes(rivalId))[DUELS_A_PAIR.max - 1];
    return oldest ? toReal(runtime.timeline, worldInstant(oldest.worldAt + DUELS_A_PAIR.per)) : null;
  };
}

export const league = defineQuery({
  name: "ladder.league",
  summary: "The table of the caller's league, its challenges, and what stops it from challenging each rival",
  access: anyClub,
  input: z.object({}),
  async run(reader, { clubId }) {
    const { db, worldNow, runtime } = reader;
    const own = await db.ladderPlace.findUnique({ where: { clubId }, include: { league: true } });
    if (!own) throw missing("club.unknown");
    const { season, division, number } = own.league;
    const clubs = await db.club.findMany({
      where: { ladderPlace: { leagueId: own.leagueId } },
      select: {
        ...BADGE_FIELDS,
        membership: { select: { alliance: { select: { tag: true } } } },
        ladderScores: { where: { season } },
      },
    });
    const termsOf = await termsTowards(reader, { clubId, targetIds: clubs.map(({ id }) => id) });
    const againAt = await playedOut(reader, clubId);
    const entrants = clubs.map((row) => {
      const { trophies, stars, won, drawn, lost } = row.ladderScores[0] ?? NO_SCORE;
      const club = toBadge(row);
      const tag = row.membership?.alliance.tag ?? null;
      return { clubId: club.id, isComputer: club.isComputer, club, tag, trophies, stars, won, drawn, lost };
    });
    const { held, nextAt } = challengesAt(own.challengesFullAt, worldNow);
    return {
      ...{ clubId, season, division, number, trophies: own.trophies },
      endsAt: toReal(runtime.timeline, endOfSeason(season)),
      challenges: { held, nextAt: nextAt === null ? null : toReal(runtime.timeline, nextAt) },
      table: entrants.sort(byStanding).map((entrant, index) => ({
        ...entrant,
        position: index + 1,
        zone: zoneOf(division, index + 1, entrants.length),
        bar: shownBar(reader, termsOf(entrant.clubId).bar),
        againAt: entrant.clubId === clubId ? null : againAt(entrant.clubId),
      })),
    };
  },
});
