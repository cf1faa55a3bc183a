import type { Context, Db } from "@/lib/platform";
import { fromCounts, headcount, NOBODY, toCounts, together, type Troops } from "../rules/supporters/troops";

/** Supporters from one ground who stand at a site. A ground's own have it as their home; locals have no club. */
export interface Garrison {
  readonly siteId: string;
  readonly homeId: string;
  readonly clubId: string | null;
  readonly troops: Troops;
}

type GarrisonFilter = NonNullable<Parameters<Db["garrison"]["findMany"]>[0]>["where"];

export async function loadGarrisons(db: Db, where: GarrisonFilter): Promise<Garrison[]> {
  const rows = await db.garrison.findMany({ where, orderBy: [{ siteId: "asc" }, { homeId: "asc" }] });
  return rows.map((row) => ({ ...row, troops: fromCounts(row.troops) }));
}

export const isGuest = ({ siteId, homeId }: Garrison): boolean => siteId !== homeId;

/** A ground's own supporters who are there now, and so can be sent. */
export async function troopsAtHome(db: Db, groundId: string): Promise<Troops> {
  return (await loadGarrisons(db, { siteId: groundId, homeId: groundId }))[0]?.troops ?? NOBODY;
}

/** All of each club's supporters, wherever they are. */
export async function supporterTotals(db: Db, clubIds: readonly string[]): Promise<Map<string, Troops>> {
  const asked = { where: { clubId: { in: [...clubIds] } }, select: { clubId: true, troops: true } };
  const rows = [...(await db.garrison.findMany(asked)), ...(await db.march.findMany(asked))];
  const of = (id: string): Troops[] => rows.filter(({ clubId }) => clubId === id).map((row) => fromCounts(row.troops));
  return new Map(clubIds.map((clubId) => [clubId, together(of(clubId))]));
}

/** Adds to those who stand there. The caller holds the site's lock, and sees to the upkeep. */
export async function joinGarrison({ db }: Context, { siteId, homeId, clubId, troops }: Garrison): Promise<void> {
  if (headcount(troops) === 0) return;
  await db.$write`
    INSERT INTO "Garrison" AS garrison ("siteId", "homeId", "clubId", troops)
    VALUES (${siteId}, ${homeId}, ${clubId}, ${toCounts(troops)}::int[])
    ON CONFLICT ("siteId", "homeId") DO UPDATE
    SET troops = ARRAY(SELECT here + come FROM unnest(garrison.troops, excluded.troops) AS kind(here, come))`;
}

/** Stores new counts, and drops the garrisons that are empty. The caller holds their sites' locks. */
export async function saveGarrisons({ db }: Context, garrisons: readonly Garrison[]): Promise<void> {
  if (garrisons.length === 0) return;
  const rows = garrisons.map(({ siteId, homeId, troops }) => ({
    siteId,
    homeId,
    troops: headcount(troops) > 0 ? toCounts(troops) : null,
  }));
  await db.$write`
    WITH latest AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS row("siteId" text, "homeId" text, troops int[])
    ), emptied AS (
      DELETE FROM "Garrison" garrison USING latest
      WHERE (garrison."siteId", garrison."homeId") = (latest."siteId", latest."homeId") AND latest.troops IS NULL
    )
    UPDATE "Garrison" garrison SET troops = latest.troops FROM latest
    WHERE (garrison."siteId", garrison."homeId") = (latest."siteId", latest."homeId") AND latest.troops IS NOT NULL`;
}

/** Replaces the locals of a landmark or the arena: supporters of no club, who eat nothing. */
export async function setLocals(context: Context, siteId: string, troops: Troops): Promise<void> {
  await context.db.garrison.deleteMany({ where: { siteId, clubId: null } });
  await joinGarrison(context, { siteId, homeId: siteId, clubId: null, troops });
}
