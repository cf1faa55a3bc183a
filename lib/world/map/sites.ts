import { groundSubject } from "@/lib/ground";
import { missing, type Context, type Db, type Subject } from "@/lib/platform";
import { LANDMARK_REACH } from "../rules/map/balance";
import { cellsWithin, type Cell } from "../rules/map/cells";
import { landmarkAt, landmarkId } from "../rules/map/landmarks";
import { isBuildable } from "../rules/map/placement";

export { ARENA_ID } from "../rules/map/cells";

export interface Site extends Cell {
  /** A ground's site shares the ground's id, so a home's is its club's. */
  readonly id: string;
  readonly kind: "home" | "satellite" | "landmark" | "arena";
  /** The owner of a ground, or the holder of a landmark. */
  readonly clubId: string | null;
  /** The club's name at a home, and a satellite's own. Screens name the others by kind. */
  readonly name: string | null;
  /** The home ground of a landmark's holder. */
  readonly holderId: string | null;
}

/** The columns that `toSite` needs, for a Prisma `select`. */
export const SITE_FIELDS = {
  id: true,
  kind: true,
  x: true,
  y: true,
  name: true,
  holderId: true,
  ground: { select: { clubId: true, club: { select: { name: true } } } },
  holder: { select: { clubId: true } },
} as const;

interface SiteRow extends Omit<Site, "kind" | "clubId"> {
  readonly kind: string;
  readonly ground: { clubId: string; club: { name: string } } | null;
  readonly holder: { clubId: string } | null;
}

export function toSite({ id, kind, x, y, name, holderId, ground, holder }: SiteRow): Site {
  const clubId = (ground ?? holder)?.clubId ?? null;
  return { id, kind: kind as Site["kind"], x, y, clubId, name: name ?? ground?.club.name ?? null, holderId };
}

/** One statement, however many. Ids that are gone are left out. */
export async function loadSites(db: Db, ids: readonly string[]): Promise<Map<string, Site>> {
  if (ids.length === 0) return new Map();
  const sites = await db.$queryRaw<Site[]>`
    SELECT s.id, s.kind, s.x, s.y, s."holderId", g."clubId",
      COALESCE(s.name, CASE WHEN s."groundId" IS NOT NULL THEN c.name END) AS name
    FROM "Site" s
    LEFT JOIN "Ground" g ON g.id = COALESCE(s."groundId", s."holderId")
    LEFT JOIN "Club" c ON c.id = g."clubId"
    WHERE s.id = ANY(${[...ids]}::text[])`;
  return new Map(sites.map((site) => [site.id, site]));
}

export async function findSite(db: Db, id: string): Promise<Site | null> {
  return (await loadSites(db, [id])).get(id) ?? null;
}

export async function loadSite(db: Db, id: string): Promise<Site> {
  const site = await findSite(db, id);
  if (!site) throw missing("world.unknownSite");
  return site;
}

/** A club's grounds, its home first. */
export function groundSitesOf(db: Db, clubId: string): Promise<Site[]> {
  return db.$queryRaw`
    SELECT s.id, s.kind, s.x, s.y, s."holderId", g."clubId", COALESCE(s.name, c.name) AS name
    FROM "Club" c JOIN "Ground" g ON g."clubId" = c.id JOIN "Site" s ON s."groundId" = g.id
    WHERE c.id = ${clubId} ORDER BY s.kind <> 'home', s.number`;
}

export async function isCellFree(db: Db, { x, y }: Cell): Promise<boolean> {
  return isBuildable({ x, y }) && (await db.site.count({ where: { x, y } })) === 0;
}

/** Every site takes turns as a ground does. */
export const siteSubject = (siteId: string): Subject => groundSubject(siteId);

interface NewSite extends Cell {
  readonly groundId: string;
  readonly kind: "home" | "satellite";
  readonly name?: string;
}

/** Puts grounds on the map. A cell taken meanwhile is a conflict, so the work runs again. */
export async function addGroundSites({ db }: Context, grounds: readonly NewSite[]): Promise<void> {
  // By hand, because `createMany` is slow when a whole world is placed.
  await db.$write`
    INSERT INTO "Site" (id, "groundId", kind, name, x, y)
    SELECT "groundId", "groundId", kind, name, x, y
    FROM jsonb_populate_recordset(NULL::"Site", ${JSON.stringify(grounds)}::jsonb)`;
  const inReach = grounds.flatMap((ground) => cellsWithin(ground, LANDMARK_REACH).filter(landmarkAt));
  const landmarks = new Map(inReach.map((cell) => [landmarkId(cell), cell]));
  const rows = [...landmarks].map(([id, { x, y }]) => ({ id, kind: "landmark", x, y }));
  await db.$write`
    INSERT INTO "Site" (id, kind, x, y)
    SELECT id, kind, x, y FROM jsonb_populate_recordset(NULL::"Site", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT DO NOTHING`;
}
