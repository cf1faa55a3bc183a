import { loadGhostBoard, playUnwatched } from "@/lib/match";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Summary } from "@/lib/match/rules/statistics";
import { conflict, type Db, type Reader } from "@/lib/platform";
import { freshRandom, secretSeed } from "@/lib/platform/chance";
import { loadSquadState } from "@/lib/squad";
import type { SquadState } from "@/lib/squad/rules/state";
import { opponentIdOf, type Progress } from "./progress";
import { loadRivals, storeRivals } from "./rivals";
import { kindOf } from "./rules/calendar";
import { outingOf, type Outing } from "./rules/rival-life";
import type { Rival } from "./rules/rivals";
import { sheetsFor } from "./rules/sheets";
import { pickedByAssistant, scoreOf, sheetOf, type Score } from "./rules/team";
import { rivalsWeekTask } from "./tasks";

/** All that happens in a week out of the coach's sight. */
export interface Elsewhere {
  readonly week: number;
  readonly scores: readonly (Score & { readonly id: number })[];
  /** Everyone but the club's opponent, a week older. */
  readonly rivals: readonly Rival[];
  /** The club's own match, when a caretaker is in charge. */
  readonly own?: { readonly squad: SquadState; readonly summary: Summary; readonly events: readonly MatchEvent[] };
}

/** Plays the week's unwatched fixtures and the rivals' lives in threads, before any lock is taken. */
export async function playElsewhere({ db, runtime }: Reader, progress: Progress): Promise<Elsewhere> {
  const { clubId, season, matchday, week, fixture, board } = progress;
  const rivals = await loadRivals(db, clubId);
  const sides = new Map(rivals.map(({ id, squad }) => [id, sheetOf(squad, "computer")]));
  const squad = board.isSacked && pickedByAssistant(await loadSquadState(db, clubId), kindOf(matchday), freshRandom());
  if (squad) sides.set(clubId, { ...sheetOf(squad, "computer"), ghostBoard: (await loadGhostBoard(db, clubId)).rules });

  const fixtures = await db.fixture.findMany({ where: { clubId, season, matchday } });
  const matches = await Promise.all(
    fixtures.flatMap(({ id, homeId, awayId }) => {
      const [home, away] = [sides.get(homeId), sides.get(awayId)];
      if (!home || !away) return [];
      const sheets = sheetsFor(progress, home, away);
      return playUnwatched(runtime, sheets).then((summary) => ({ id, homeId, awayId, summary }));
    }),
  );
  const outings = new Map<string, Outing>();
  const scores = matches.map(({ id, homeId, awayId, summary }) => {
    const score = scoreOf(summary, summary.events);
    const played = { matchday, home: homeId, away: awayId, ...score };
    outings.set(homeId, outingOf(played, summary, "home")).set(awayId, outingOf(played, summary, "away"));
    return { id, ...score };
  });
  const summary = matches.find(({ id }) => id === fixture?.id)?.summary;
  const own = squad && summary ? { squad, summary, events: summary.events } : undefined;

  const opponentId = fixture && opponentIdOf(clubId, fixture);
  const weeks = rivals.filter(({ id }) => id !== opponentId).map((rival) => ({ rival, outing: outings.get(rival.id) }));
  return { week, scores, own, rivals: await runtime.threads.run(rivalsWeekTask, { seed: secretSeed(), weeks }) };
}

/** Has the command tried again if the career moved on while the fixtures were being played. */
export async function fileElsewhere(
  db: Db,
  { clubId, week }: Progress,
  elsewhere: Elsewhere | undefined,
): Promise<void> {
  if (elsewhere?.week !== week) throw conflict();
  await db.$write`
    UPDATE "Fixture" fixture
    SET ("homeGoals", "awayGoals", "shootOut", "scorerIds") = (score."homeGoals", score."awayGoals", score."shootOut", score."scorerIds")
    FROM jsonb_populate_recordset(NULL::"Fixture", ${JSON.stringify(elsewhere.scores)}::jsonb) score
    WHERE fixture."clubId" = ${clubId} AND fixture.id = score.id`;
  await storeRivals(db, clubId, elsewhere.rivals);
}
