import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { checkpointOf, loadProgress, opponentIdOf } from "../progress";
import { loadScouting } from "../rivals";
import { kindOf, matchdayDate } from "../rules/calendar";
import { pageOf } from "../rules/steps";
import { bankedWeeks, nextUnlockAt } from "../rules/unlocking";

export const next = defineQuery({
  name: "career.next",
  summary: "What the career is waiting for, this week's fixture, and how the coach stands with the board",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const progress = await loadProgress(reader, clubId);
    const { season, division, week, matchday, step, hasTrained, coachName, board, bank, fixture } = progress;
    return {
      season,
      division,
      week,
      matchday,
      step,
      hasTrained,
      coachName,
      board,
      checkpoint: checkpointOf(progress),
      href: pageOf(step, fixture?.matchId),
      weeks: bank && { banked: bankedWeeks(bank, reader.now), nextAt: nextUnlockAt(bank, reader.now) },
      fixture: fixture && {
        id: fixture.id,
        matchday,
        kind: kindOf(matchday),
        date: matchdayDate(season, matchday),
        isHome: fixture.homeId === clubId,
        callUp: fixture.callUp,
        matchId: fixture.matchId,
        opponent: await loadScouting(reader.db, opponentIdOf(clubId, fixture)),
      },
    };
  },
});
