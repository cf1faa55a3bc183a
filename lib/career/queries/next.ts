import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadProgress, opponentIdOf } from "../progress";
import { loadRival } from "../rivals";
import { matchdayDate } from "../rules/calendar";
import { scout } from "../rules/scouting";
import { pageOf, stepOf } from "../rules/steps";

export const next = defineQuery({
  name: "career.next",
  summary: "What the career is waiting for, and the fixture that it concerns",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const { season, division, fixture } = await loadProgress(db, clubId);
    return {
      season,
      division,
      step: stepOf(fixture),
      href: pageOf(fixture),
      fixture: fixture && {
        id: fixture.id,
        matchday: fixture.matchday,
        date: matchdayDate(season, fixture.matchday),
        isHome: fixture.homeId === clubId,
        callUp: fixture.callUp,
        matchId: fixture.matchId,
        opponent: scout(await loadRival(db, opponentIdOf(clubId, fixture))),
      },
    };
  },
});
