import { loadBadge } from "@/lib/clubs";
import { matchFinished, openMatch } from "@/lib/match";
import { conflict, defineHandler, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { changeSquad, storeSquadState } from "@/lib/squad";
import { fileElsewhere, type Elsewhere } from "./elsewhere";
import { fileOwnMatch } from "./final-whistle";
import { loadProgress, opponentIdOf, tellProgress, type Progress } from "./progress";
import { loadRival } from "./rivals";
import { kindOf } from "./rules/calendar";
import { sheetsFor } from "./rules/sheets";
import { namedIn } from "./rules/selectable";
import { fitForMatch, sheetOf } from "./rules/team";
import { train, turnWeek } from "./week";

/** Opens the club's match and files the other results with it, so that neither can be drawn a second time. */
export async function openMatchday(context: Context, progress: Progress, elsewhere?: Elsewhere): Promise<void> {
  const { db } = context;
  const { clubId, matchday, fixture } = progress;
  if (!fixture) throw conflict();
  await fileElsewhere(db, progress, elsewhere);
  const kind = kindOf(matchday);
  const squad = await changeSquad(db, clubId, (state) => fitForMatch(state, kind, fixture.callUp, freshRandom()));
  const rival = await loadRival(db, opponentIdOf(clubId, fixture));
  const own = { team: await loadBadge(db, clubId), sheet: sheetOf(squad, "person") };
  const other = { team: { id: rival.id, name: rival.name, kit: rival.kit }, sheet: sheetOf(rival.squad, "computer") };
  const side = fixture.homeId === clubId ? "home" : "away";
  const [home, away] = side === "home" ? [own, other] : [other, own];

  const matchId = await openMatch(context, {
    clubId,
    side,
    matchday: kind === "friendly" ? null : matchday,
    playOff: kind === "playOff",
    teams: { home: home.team, away: away.team },
    sheets: sheetsFor(progress, home.sheet, away.sheet),
  });
  const callUp = [...new Set([...fixture.callUp, ...namedIn(squad.lineup)])];
  await db.fixture.updateMany({ where: { id: fixture.id }, data: { matchId, callUp } });
}

export const closeMatchday = defineHandler(matchFinished, async (context, { matchId, summary, events }) => {
  const fixture = await context.db.fixture.findUnique({ where: { matchId }, select: { clubId: true } });
  if (!fixture) return;
  await fileOwnMatch(context, await loadProgress(context, fixture.clubId), summary, events);
  tellProgress(context, fixture.clubId);
});

/** A week that needs nothing of the coach: a caretaker's, or a round of play-offs that the club is not in. */
export async function playWithoutCoach(context: Context, progress: Progress, elsewhere?: Elsewhere): Promise<void> {
  const { db } = context;
  const { clubId, fixture } = progress;
  await fileElsewhere(db, progress, elsewhere);
  if (!fixture) return turnWeek(context, progress);
  if (!elsewhere?.own) throw conflict();
  const { squad, summary, events } = elsewhere.own;
  await storeSquadState(db, clubId, squad);
  await train(context, progress);
  const callUp = namedIn(squad.lineup);
  await db.fixture.updateMany({ where: { id: fixture.id }, data: { callUp } });
  await fileOwnMatch(context, { ...progress, fixture: { ...fixture, callUp } }, summary, events);
}
