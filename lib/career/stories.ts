import type { Context } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { eligible } from "@/lib/squad/rules/selection";
import { playedOf } from "./league";
import { involving, opponentIdOf, type Progress } from "./progress";
import { kindOf, matchdayDate } from "./rules/calendar";
import { formOf } from "./rules/form";
import { derbyRivalOf } from "./rules/rivals";
import type { Facts, Moment } from "./rules/scenes/facts";
import { raiseScenes } from "./scenes/store";

/** Gives the scenes their chance at a moment of the season. Nobody comes to see a caretaker. */
export async function tellStories(
  context: Context,
  progress: Progress,
  moment: Moment,
  happened: Partial<Facts> = {},
): Promise<void> {
  const { db } = context;
  const { clubId, season, matchday, week, fixture, board, firstSeason, coachSince } = progress;
  if (board.isSacked) return;
  const kind = kindOf(matchday);
  const rivals = await db.rival.findMany({ where: { clubId }, select: { id: true, name: true } });
  const opponent = rivals.find(({ id }) => fixture && id === opponentIdOf(clubId, fixture));
  const own = await db.fixture.findMany({
    where: { ...involving(clubId), season, matchday: { gte: 1 } },
    orderBy: { matchday: "asc" },
  });
  const callUp = kind === "friendly" ? [] : (fixture?.callUp ?? []);
  const couldPlay = callUp.length > 0 ? eligible(await loadSquad(db, clubId), kind) : [];

  await raiseScenes(context, clubId, moment, {
    week,
    matchday,
    kind,
    date: matchdayDate(season, matchday),
    seasonsPlayed: season - firstSeason,
    isNewCoach: coachSince === season,
    opponent: { name: opponent?.name ?? "", isDerby: opponent?.id === derbyRivalOf(rivals.map(({ id }) => id)) },
    form: formOf(
      clubId,
      own.flatMap((row) => playedOf(row) ?? []),
    ),
    leftOutIds: couldPlay.map(({ id }) => id).filter((id) => !callUp.includes(id)),
    playedIds: [],
    board: "calm",
    ...happened,
  });
}
