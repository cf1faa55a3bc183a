import type { MatchEvent } from "@/lib/match/rules/events";
import type { Summary } from "@/lib/match/rules/statistics";
import { conflict, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { grantMatchExperience, loadSquadState, recordPerformances, storeSquadState } from "@/lib/squad";
import { afterMatch } from "@/lib/squad/rules/matchday";
import { generalAuthority, squadHappiness } from "@/lib/squad/rules/mood";
import { boardColumns } from "./board";
import { turnBooks } from "./books/store";
import { loadSeason } from "./league";
import { payPrizes } from "./prizes";
import { opponentIdOf, type Progress } from "./progress";
import { loadRival, storeRivals } from "./rivals";
import { POINTS } from "./rules/balance";
import { judgeWeek, predictedPoints } from "./rules/board";
import { matchdayDate } from "./rules/calendar";
import { liveWeek, outingOf } from "./rules/rival-life";
import { strengthOnPaper } from "./rules/scouting";
import { scoreOf } from "./rules/team";
import { tellStories } from "./stories";
import { loadSupport, turnWeek } from "./week";

/** Files the club's result, lets it tell on both squads and on the board, and turns the week, which reveals the rest. */
export async function fileOwnMatch(
  context: Context,
  progress: Progress,
  summary: Summary,
  events: readonly MatchEvent[],
): Promise<void> {
  const { db } = context;
  const { clubId, season, division, matchday, fixture } = progress;
  if (!fixture) throw conflict();
  const random = freshRandom();
  const isHome = fixture.homeId === clubId;
  const [ownSide, rivalSide] = isHome ? (["home", "away"] as const) : (["away", "home"] as const);
  const score = scoreOf(summary, events);
  const played = { matchday, home: fixture.homeId, away: fixture.awayId, ...score };
  const outing = outingOf(played, summary, ownSide);

  const [before, rival] = [await loadSquadState(db, clubId), await loadRival(db, opponentIdOf(clubId, fixture))];
  const { injuryLength } = (await loadSupport(db, clubId)).effects;
  const squad = afterMatch(before, { ...outing, calledIds: fixture.callUp, random, injuryLength });
  await storeSquadState(db, clubId, squad);
  await grantMatchExperience(context, clubId, summary.statistics[ownSide].players);
  await storeRivals(db, clubId, [liveWeek(rival, outingOf(played, summary, rivalSide), random)]);
  const matchId = fixture.matchId ?? `fixture-${fixture.id}`;
  if (outing.kind !== "friendly")
    await recordPerformances(db, { matchId, season }, summary.statistics[ownSide].players);

  const predicted = predictedPoints(strengthOnPaper(before), strengthOnPaper(rival.squad), isHome, division);
  const { overBudget } = await turnBooks(context, clubId, { division, date: matchdayDate(season, matchday) });
  const { board, news } = judgeWeek(progress.board, {
    match: outing.kind === "league" ? { points: POINTS[outing.outcome], predicted } : undefined,
    authority: generalAuthority(squad),
    overBudget,
  });
  await db.career.updateMany({ where: { clubId }, data: boardColumns(board) });
  const standing = { predicted, confidence: board.confidence, happiness: squadHappiness(squad) };
  await db.fixture.updateMany({ where: { id: fixture.id }, data: { ...score, ...standing } });

  await payPrizes(context, clubId, await loadSeason(db, progress), played);
  await tellStories(context, progress, "afterMatch", {
    outcome: outing.outcome,
    goalsFor: outing.goalsFor,
    goalsAgainst: outing.goalsAgainst,
    playedIds: outing.players.map(({ playerId }) => playerId),
    board: news,
  });
  await turnWeek(context, { ...progress, board });
}
