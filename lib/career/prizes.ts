import { rewardMatch, rewardSeason } from "@/lib/ground";
import { defineEvent, emit, type Context } from "@/lib/platform";
import { MATCHDAYS } from "./rules/balance";
import { kindOf } from "./rules/calendar";
import { outcomeFor } from "./rules/form";
import type { Played } from "./rules/results";
import { standingOf, type Season } from "./rules/season";

export const leagueEnded = defineEvent<{ clubId: string; position: number }>("career.leagueEnded");

/** Pays the ground for a league match, and for the season if that was its last. */
export async function payPrizes(context: Context, clubId: string, season: Season, played: Played): Promise<void> {
  if (kindOf(played.matchday) !== "league") return;
  await rewardMatch(context, clubId, { outcome: outcomeFor(clubId, played), atHome: played.home === clubId });
  if (played.matchday < MATCHDAYS) return;
  const { position } = standingOf(season, clubId);
  await rewardSeason(context, clubId, { division: season.division, position, teams: season.teamIds.length });
  await emit(context, leagueEnded, { clubId, position });
}
