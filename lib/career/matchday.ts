import { loadBadge } from "@/lib/clubs";
import { matchFinished, openMatch, playUnwatched } from "@/lib/match";
import type { MatchEvent } from "@/lib/match/rules/events";
import { teamSheet, type TeamSheet } from "@/lib/match/rules/sheet";
import type { Summary } from "@/lib/match/rules/statistics";
import { conflict, defineHandler, type Context, type Reader } from "@/lib/platform";
import { loadLineup, loadSquad, recordPerformances, upholdObjection } from "@/lib/squad";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";
import { objectionToLineup } from "@/lib/squad/rules/selection";
import { payPrizes } from "./prizes";
import { opponentIdOf, tellProgress, type OwnFixture, type Progress } from "./progress";
import { loadRival } from "./rivals";
import type { Rival } from "./rules/rivals";
import { stepOf } from "./rules/steps";

interface Score {
  readonly homeGoals: number;
  readonly awayGoals: number;
  readonly scorerIds: string[];
}

/** The other results of the matchday on which the club plays `fixtureId`. */
interface Elsewhere {
  readonly fixtureId: number;
  readonly scores: readonly (Score & { readonly id: number })[];
}

function scoreOf({ score, forfeitedBy }: Summary, events: readonly MatchEvent[]): Score {
  const scorerIds = events.flatMap((event) => (event.type === "goal" && !event.ownGoal ? [event.playerId] : []));
  return { homeGoals: score.home, awayGoals: score.away, scorerIds: forfeitedBy ? [] : scorerIds };
}

function sheetOf({ squad, instructions }: Rival): TeamSheet {
  return teamSheet(squad, pickLineup(squad, { instructions }), "computer");
}

/** Plays the rivals' fixtures in threads, before any lock is taken, if the club is about to kick off. */
export async function playOtherFixtures({ db, runtime }: Reader, progress: Progress): Promise<Elsewhere | undefined> {
  const { clubId, season, matchday, fixture } = progress;
  if (!fixture || stepOf(fixture) !== "kickOff") return undefined;
  const others = await db.fixture.findMany({ where: { clubId, season, matchday, id: { not: fixture.id } } });
  const scores = await Promise.all(
    others.map(async ({ id, homeId, awayId }) => {
      const [home, away] = [sheetOf(await loadRival(db, homeId)), sheetOf(await loadRival(db, awayId))];
      const played = await playUnwatched(runtime, { home, away, ground: "home" });
      return { id, ...scoreOf(played, played.events) };
    }),
  );
  return { fixtureId: fixture.id, scores };
}

/** Opens the club's match and files the other results with it, so that neither can be drawn a second time. */
export async function openMatchday(
  context: Context,
  clubId: string,
  fixture: OwnFixture,
  elsewhere: Elsewhere | undefined,
): Promise<string> {
  if (elsewhere?.fixtureId !== fixture.id) throw conflict();
  const { db } = context;
  const [squad, lineup] = [await loadSquad(db, clubId), await loadLineup(db, clubId)];
  upholdObjection(objectionToLineup(lineup, squad, fixture.callUp));
  const rival = await loadRival(db, opponentIdOf(clubId, fixture));
  const own = { team: await loadBadge(db, clubId), sheet: teamSheet(squad, lineup, "person") };
  const other = { team: { id: rival.id, name: rival.name, kit: rival.kit }, sheet: sheetOf(rival) };
  const side = fixture.homeId === clubId ? "home" : "away";
  const [home, away] = side === "home" ? [own, other] : [other, own];

  const matchId = await openMatch(context, {
    clubId,
    side,
    matchday: fixture.matchday,
    teams: { home: home.team, away: away.team },
    sheets: { home: home.sheet, away: away.sheet, ground: "home" },
  });
  await db.fixture.update({ where: { id: fixture.id }, data: { matchId } });
  for (const { id, ...score } of elsewhere.scores) await db.fixture.update({ where: { id }, data: score });
  tellProgress(context, clubId);
  return matchId;
}

/** The final whistle files the result and the players' figures, and turns the calendar, which reveals the rest. */
export const closeMatchday = defineHandler(matchFinished, async (context, { matchId, summary, events }) => {
  const { db } = context;
  const fixture = await db.fixture.findUnique({ where: { matchId } });
  if (!fixture) return;
  const { id, clubId, season, matchday, homeId } = fixture;
  const { players } = summary.statistics[homeId === clubId ? "home" : "away"];
  await db.fixture.update({ where: { id }, data: scoreOf(summary, events) });
  await recordPerformances(db, { matchId, season }, players);
  await db.career.update({ where: { clubId }, data: { matchday: matchday + 1 } });
  await payPrizes(context, clubId, id);
  tellProgress(context, clubId);
});
