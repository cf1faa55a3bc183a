import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import { publicLookOf, type BuildingKind, type Look } from "./rules/buildings";
import { populationOf } from "./rules/estate";
import type { Placed } from "./rules/grid";
import type { Good } from "./rules/stock";

/** What anyone may see of a ground. A building site would give away a queue, so it is left out. */
interface PublicGround {
  readonly club: ClubBadge;
  readonly town: string;
  readonly good: Good;
  readonly population: number;
  readonly buildings: readonly (Placed & { readonly look: Look })[];
}

export const PUBLIC_FIELDS = {
  good: true,
  club: { select: { ...BADGE_FIELDS, town: true } },
  buildings: {
    where: { level: { gt: 0 } },
    select: { kind: true, x: true, y: true, level: true },
    orderBy: { kind: "asc" },
  },
} as const;

interface PublicRow {
  readonly good: string;
  readonly club: Parameters<typeof toBadge>[0] & { town: string };
  readonly buildings: readonly { kind: string; x: number; y: number; level: number }[];
}

export function toPublicGround(row: PublicRow): PublicGround {
  return {
    club: toBadge(row.club),
    town: row.club.town,
    good: row.good as Good,
    population: populationOf(row),
    buildings: row.buildings.map(({ kind, x, y, level }) => ({
      kind: kind as BuildingKind,
      x,
      y,
      look: publicLookOf(level),
    })),
  };
}

export interface NamedGround {
  readonly id: string;
  /** Only a satellite has a name of its own. */
  readonly name: string | null;
  readonly good: Good;
}

/** A club's grounds, its home first. */
export function groundsOf(db: Db, clubId: string): Promise<NamedGround[]> {
  return db.$queryRaw`
    SELECT ground.id, site.name, ground.good FROM "Ground" ground LEFT JOIN "Site" site ON site.id = ground.id
    WHERE ground."clubId" = ${clubId} ORDER BY ground.id <> ground."clubId", site.number`;
}

/** Those of these grounds that are a computer club's. Ids that are no ground's are passed over. */
export async function computerGrounds(db: Db, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const grounds = await db.ground.findMany({
    where: { id: { in: [...ids] }, club: { accountId: null } },
    select: { id: true },
  });
  return new Set(grounds.map(({ id }) => id));
}
