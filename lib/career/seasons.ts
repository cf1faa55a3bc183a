import { clubFounded, loadBadge } from "@/lib/clubs";
import { defineHandler, type Context } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import type { Progress } from "./progress";
import { storeRivals } from "./rivals";
import { seasonYearAt } from "./rules/calendar";
import { inventRivals } from "./rules/rivals";
import { schedule } from "./rules/schedule";

const FIRST_DIVISION = "quarta";

export const beginCareer = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  if (isComputer) return;
  const { db, now, runtime } = context;
  const season = seasonYearAt(now);
  const random = seededRandom(runtime.seed, "rivals", clubId);
  const rivals = inventRivals(random, FIRST_DIVISION, await loadBadge(db, clubId));
  await db.career.createMany({ data: { clubId, division: FIRST_DIVISION, firstSeason: season, season, matchday: 1 } });
  await storeRivals(db, clubId, rivals);
  await drawFixtures(context, clubId, season, rivals);
});

export async function beginNextSeason(context: Context, { clubId, season }: Progress): Promise<void> {
  const rivals = await context.db.rival.findMany({ where: { clubId }, select: { id: true }, orderBy: { id: "asc" } });
  await context.db.career.update({ where: { clubId }, data: { season: season + 1, matchday: 1 } });
  await drawFixtures(context, clubId, season + 1, rivals);
}

async function drawFixtures(
  { db, runtime }: Context,
  clubId: string,
  season: number,
  rivals: readonly { id: string }[],
): Promise<void> {
  const drawn = seededRandom(runtime.seed, "fixtures", clubId, season).shuffle(rivals.map(({ id }) => id));
  const data = schedule([clubId, ...drawn]).map(({ matchday, home, away }) => ({
    clubId,
    season,
    matchday,
    homeId: home,
    awayId: away,
  }));
  await db.fixture.createMany({ data });
}
