import { missing, refresh, refuse, type Context, type Db } from "@/lib/platform";
import type { Division } from "@/lib/squad/rules/balance";

export interface OwnFixture {
  readonly id: number;
  readonly season: number;
  readonly matchday: number;
  readonly homeId: string;
  readonly awayId: string;
  readonly callUp: readonly string[];
  readonly matchId: string | null;
}

/** Where a career stands. */
export interface Progress {
  readonly clubId: string;
  readonly division: Division;
  readonly firstSeason: number;
  readonly season: number;
  readonly matchday: number;
  /** The club's next match, or the one being played. There is none once the season is over. */
  readonly fixture: OwnFixture | null;
}

const involving = (clubId: string): object => ({ clubId, OR: [{ homeId: clubId }, { awayId: clubId }] });

export async function findProgress(db: Db, clubId: string): Promise<Progress | undefined> {
  const career = await db.career.findUnique({ where: { clubId } });
  if (!career) return undefined;
  const { season, matchday } = career;
  const fixture = await db.fixture.findFirst({ where: { ...involving(clubId), season, matchday } });
  return { ...career, division: career.division as Division, fixture };
}

export async function loadProgress(db: Db, clubId: string): Promise<Progress> {
  const progress = await findProgress(db, clubId);
  if (!progress) throw refuse("career.noCareer");
  return progress;
}

/** The fixture that a request names, which has to be the club's next: a stale tab must not act on a later one. */
export async function requireNextFixture(db: Db, progress: Progress, fixtureId: number): Promise<OwnFixture> {
  if (progress.fixture?.id === fixtureId) return progress.fixture;
  const named = await db.fixture.findFirst({ where: { ...involving(progress.clubId), id: fixtureId } });
  if (!named) throw missing("career.unknownFixture");
  throw refuse(named.matchId ? "career.alreadyPlayed" : "career.notYet", { matchday: named.matchday });
}

export function opponentIdOf(clubId: string, { homeId, awayId }: OwnFixture): string {
  return homeId === clubId ? awayId : homeId;
}

export function tellProgress(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["career", "squad"] });
}
