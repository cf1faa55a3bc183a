import { missing, refresh, refuse, type Context, type Db, type Reader } from "@/lib/platform";
import type { Career } from "@/lib/platform/generated/client";
import type { Division } from "@/lib/squad/rules/balance";
import { toBoard } from "./board";
import type { Board } from "./rules/board";
import { stepOf, type Step } from "./rules/steps";
import { bankedWeeks, type WeekBank } from "./rules/unlocking";
import { findWeekBank } from "./week-bank";

export interface OwnFixture {
  readonly id: number;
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
  readonly week: number;
  readonly hasTrained: boolean;
  readonly coachName: string;
  readonly coachSince: number;
  readonly board: Board;
  readonly bank: WeekBank | null;
  /** The club's match this week, if it has one. */
  readonly fixture: OwnFixture | null;
  readonly step: Step;
}

interface ProgressRow extends Career {
  /** A list that was never written is null. */
  readonly fixture: (Omit<OwnFixture, "callUp"> & { readonly callUp: string[] | null }) | null;
  readonly hasScene: boolean;
}

export const involving = (clubId: string): object => ({ clubId, OR: [{ homeId: clubId }, { awayId: clubId }] });

export async function findProgress(reader: Reader, clubId: string): Promise<Progress | undefined> {
  const { db, now } = reader;
  const [row] = await db.$queryRaw<ProgressRow[]>`
    SELECT career.*,
      (SELECT to_json(own) FROM "Fixture" own
        WHERE (own."clubId", own.season, own.matchday) = (career."clubId", career.season, career.matchday)
          AND career."clubId" IN ("homeId", "awayId") LIMIT 1) AS fixture,
      EXISTS (SELECT FROM "Story" WHERE "clubId" = career."clubId" AND state -> 'waiting' <> '[]') AS "hasScene"
    FROM "Career" career WHERE "clubId" = ${clubId}`;
  if (!row) return undefined;
  const { fixture: stored, hasScene, ...career } = row;
  const fixture = stored && { ...stored, callUp: stored.callUp ?? [] };
  const bank = await findWeekBank(reader, career);
  const step = stepOf({ ...career, fixture, hasScene, isOutOfWeeks: bank !== null && bankedWeeks(bank, now) === 0 });
  return { ...career, division: career.division as Division, board: toBoard(career), bank, fixture, step };
}

export async function loadProgress(reader: Reader, clubId: string): Promise<Progress> {
  const progress = await findProgress(reader, clubId);
  if (!progress) throw refuse("career.noCareer");
  return progress;
}

/** Names a point of the career, so that a request sent twice, or from a stale tab, moves it on only once. */
export function checkpointOf({ week, step }: Progress): string {
  return `${week}-${step}`;
}

/** The fixture that a request names, which has to be this week's. */
export async function requireNextFixture(db: Db, progress: Progress, fixtureId: number): Promise<OwnFixture> {
  if (progress.fixture?.id === fixtureId) return progress.fixture;
  const named = await db.fixture.findFirst({ where: { ...involving(progress.clubId), id: fixtureId } });
  if (!named) throw missing("career.unknownFixture");
  throw refuse(named.homeGoals === null ? "career.notYet" : "career.alreadyPlayed");
}

export function opponentIdOf(clubId: string, { homeId, awayId }: Pick<OwnFixture, "homeId" | "awayId">): string {
  return homeId === clubId ? awayId : homeId;
}

export function tellProgress(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["career", "squad", "cards", "training", "books", "scene"] });
}
