import { clubFounded, loadBadge } from "@/lib/clubs";
import { forgetReplays } from "@/lib/match";
import { defineHandler, emit, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { seededRandom } from "@/lib/platform/rules/random";
import { loadSquadState, playersLeft, storeSquadState } from "@/lib/squad";
import type { Division } from "@/lib/squad/rules/balance";
import { fullName, inventName } from "@/lib/squad/rules/names";
import { boardColumns } from "./board";
import { openBooks, turnBooks } from "./books/store";
import { fileFixtures } from "./fixtures";
import { loadSeason } from "./league";
import { loadProgress, type Progress } from "./progress";
import { loadRivals, storeRivals } from "./rivals";
import { REPLAY_SEASONS } from "./rules/balance";
import { boardAfterSummer, NEW_BOARD } from "./rules/board";
import { matchdayDate, OPENING_WEEK, seasonYearAt } from "./rules/calendar";
import { divisionAfter } from "./rules/pyramid";
import { inventRivals, type Rival } from "./rules/rivals";
import { seasonSchedule } from "./rules/schedule";
import { finishFor, standingOf } from "./rules/season";
import { ownSummer, rivalsAfterSummer } from "./rules/turnover";
import { tellStories } from "./stories";
import { loadLeaguePages, type Yearbook } from "./yearbook";

export const beginCareer = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  if (!isComputer) await openCareer(context, clubId, "quarta");
});

export async function openCareer(context: Context, clubId: string, division: Division): Promise<void> {
  const { db, now, runtime } = context;
  const season = seasonYearAt(now);
  const { name, managerName } = await db.club.findUniqueOrThrow({ where: { id: clubId } });
  await db.career.createMany({
    data: {
      clubId,
      division,
      firstSeason: season,
      season,
      matchday: OPENING_WEEK,
      weeksSince: new Date(now),
      coachName: managerName,
      coachSince: season,
      ...boardColumns(NEW_BOARD),
    },
  });
  await openBooks(context, clubId, { division, date: matchdayDate(season, OPENING_WEEK) });
  const random = seededRandom(runtime.seed, "rivals", clubId);
  await openSeason(
    context,
    clubId,
    season,
    inventRivals(random, division, { idPrefix: `${clubId}-${season}`, taken: [name] }),
  );
}

/** The summer: writes the season into the history, moves the club and its rivals, and ages everyone. */
export async function beginNextSeason(context: Context, progress: Progress, newCoachName?: string): Promise<void> {
  const { db } = context;
  const { clubId, board, coachName } = progress;
  const [random, nextYear] = [freshRandom(), progress.season + 1];
  const season = await loadSeason(db, progress);
  const finish = finishFor(season, clubId);
  const division = divisionAfter(progress.division, finish);
  const { state, left, arrived } = ownSummer(await loadSquadState(db, clubId), division, board.isSacked, random);

  const yearbook: Yearbook = {
    version: 1,
    ...(await loadLeaguePages(db, progress)),
    left: left.map(({ player, why }) => ({ id: player.id, name: fullName(player), reason: why })),
    arrived: arrived.map((player) => ({ id: player.id, name: fullName(player) })),
  };
  const { position, points } = standingOf(season, clubId);
  const ended = { season: progress.season, division: progress.division, coachName, wasSacked: board.isSacked };
  await db.pastSeason.createMany({ data: { clubId, ...ended, position, points, finish, yearbook } });

  await storeSquadState(db, clubId, state);
  await emit(context, playersLeft, { clubId });
  await db.career.updateMany({
    where: { clubId },
    data: {
      division,
      season: nextYear,
      matchday: OPENING_WEEK,
      week: progress.week + 1,
      ...boardColumns(boardAfterSummer(board, finish)),
      ...(board.isSacked && { coachName: newCoachName ?? fullName(inventName(random, [])), coachSince: nextYear }),
    },
  });
  await turnBooks(context, clubId, { division, date: matchdayDate(nextYear, OPENING_WEEK) });
  const club = { ...(await loadBadge(db, clubId)), nextYear };
  const rivals = rivalsAfterSummer(await loadRivals(db, clubId), season, club, random);
  const aged = await db.fixture.findMany({
    where: { clubId, season: { lte: nextYear - REPLAY_SEASONS }, matchId: { not: null } },
    select: { matchId: true },
  });
  await forgetReplays(
    db,
    aged.flatMap(({ matchId }) => matchId ?? []),
  );
  await db.rival.deleteMany({ where: { clubId } });
  await openSeason(context, clubId, nextYear, rivals);
}

async function openSeason(context: Context, clubId: string, season: number, rivals: readonly Rival[]): Promise<void> {
  const { db, runtime } = context;
  const drawn = seededRandom(runtime.seed, "fixtures", clubId, season).shuffle(rivals.map(({ id }) => id));
  await storeRivals(db, clubId, rivals);
  await fileFixtures(db, { clubId, season }, seasonSchedule(clubId, drawn));
  await tellStories(context, await loadProgress(context, clubId), "seasonStart");
}
