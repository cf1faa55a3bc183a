import { groundSubject } from "@/lib/ground";
import type { Context, Db, Holding, Subject } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { isEmpty, stockFrom } from "@/lib/ground/rules/stock";
import type { Site } from "../map/sites";
import { cellKey, type Cell } from "../rules/map/cells";
import type { Leg, Mission } from "../rules/marches/travel";
import { fromCounts, headcount, toCounts, type Troops } from "../rules/supporters/troops";

/** Its own cell is the far end, whichever way it is going. */
export interface March extends Cell {
  readonly id: string;
  readonly clubId: string;
  /** The ground that it set out from, which feeds it and takes it back. */
  readonly homeId: string;
  readonly home: Cell;
  readonly mission: Mission;
  readonly leg: Leg;
  /** The far end as it was at departure. A free cell has none of these. */
  readonly siteId: string | null;
  readonly siteKind: Site["kind"] | null;
  readonly siteName: string | null;
  readonly targetClubId: string | null;
  readonly troops: Troops;
  readonly cargo: Stock;
  readonly pace: number;
  readonly departedAt: WorldInstant;
  readonly arrivesAt: WorldInstant;
  readonly partyId: string | null;
  readonly teamClubId: string | null;
}

/** Everything that a club's marches are carrying. */
export const roadOf = (clubId: string): Holding => `escrow:road/${clubId}`;

/** Whose turns a march waits for. A free cell stands in for the ground that it may become. */
export function placeIdsOf(march: Pick<March, "clubId" | "homeId" | "siteId" | "targetClubId" | "x" | "y">): string[] {
  const { clubId, homeId, siteId, targetClubId } = march;
  return [...new Set([siteId ?? cellKey(march), homeId, clubId, targetClubId ?? clubId])];
}

export function subjectsOf([first = "", ...rest]: readonly string[]): [Subject, ...Subject[]] {
  return [groundSubject(first), ...rest.map(groundSubject)];
}

type MarchFilter = NonNullable<Parameters<Db["march"]["findMany"]>[0]>["where"];
type MarchRow = Awaited<ReturnType<Db["march"]["findFirstOrThrow"]>> & { home: Cell };

function toMarch(row: MarchRow): March {
  return {
    ...row,
    mission: row.mission as Mission,
    leg: row.leg as Leg,
    siteKind: row.siteKind as March["siteKind"],
    troops: fromCounts(row.troops),
    cargo: stockFrom((_, index) => row.cargo[index] ?? 0),
    departedAt: worldInstant(row.departedAt),
    arrivesAt: worldInstant(row.arrivesAt),
  };
}

/** Soonest first. */
export async function loadMarches(db: Db, where: MarchFilter, take?: number): Promise<March[]> {
  const rows = await db.march.findMany({
    where,
    include: { home: { select: { x: true, y: true } } },
    orderBy: [{ arrivesAt: "asc" }, { departedAt: "asc" }, { homeId: "asc" }],
    take,
  });
  return rows.map(toMarch);
}

/** The same for a condition in SQL, which is one statement and not two. */
export async function marchesWhere(db: Db, condition: Prisma.Sql, most: number | null = null): Promise<March[]> {
  const rows = await db.$queryRaw<MarchRow[]>`
    SELECT *, (SELECT json_build_object('x', x, 'y', y) FROM "Site" WHERE id = "homeId") AS home
    FROM "March" WHERE ${condition} ORDER BY "arrivesAt", "departedAt", "homeId" LIMIT ${most}`;
  return rows.map(toMarch);
}

export async function findMarch(db: Db, id: string): Promise<March | undefined> {
  return (await marchesWhere(db, Prisma.sql`id = ${id}`))[0];
}

export const isSpent = ({ troops, cargo }: March): boolean => headcount(troops) === 0 && isEmpty(cargo);

/** Stores marches, new or changed, in one statement. One with nobody and nothing left in it is deleted. */
export async function saveMarches({ db }: Context, marches: readonly March[]): Promise<void> {
  if (marches.length === 0) return;
  const spentIds = marches.filter(isSpent).map(({ id }) => id);
  const rows = marches
    .filter((march) => !isSpent(march))
    .map((march) => ({
      ...march,
      troops: toCounts(march.troops),
      cargo: RESOURCES.map((resource) => march.cargo[resource]),
    }));
  await db.$write`
    WITH spent AS (DELETE FROM "March" WHERE id = ANY(${spentIds}::text[]))
    INSERT INTO "March" SELECT * FROM jsonb_populate_recordset(NULL::"March", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT (id) DO UPDATE SET "homeId" = excluded."homeId", leg = excluded.leg, troops = excluded.troops,
      cargo = excluded.cargo, "departedAt" = excluded."departedAt", "arrivesAt" = excluded."arrivesAt"`;
}
