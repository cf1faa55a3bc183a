import { missing, type Db, type Subject } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import type { Kit, KitColour, KitPattern } from "./rules/kit";

/** What anyone may see of a club: enough to name it and draw its crest. */
export interface ClubBadge {
  readonly id: string;
  readonly name: string;
  readonly kit: Kit;
  readonly isComputer: boolean;
}

/** The columns that `toBadge` needs, for a Prisma `select`. */
export const BADGE_FIELDS = {
  id: true,
  accountId: true,
  name: true,
  kitPattern: true,
  kitPrimary: true,
  kitSecondary: true,
  kitShorts: true,
} as const;

/** The same for SQL, in which the table must be called `club`. */
export const BADGE_COLUMNS = Prisma.raw(
  Object.keys(BADGE_FIELDS)
    .map((name) => `club."${name}"`)
    .join(),
);

export type BadgeRow = Record<Exclude<keyof typeof BADGE_FIELDS, "accountId">, string> & { accountId: string | null };

export function toBadge(row: BadgeRow): ClubBadge {
  const kit = {
    pattern: row.kitPattern as KitPattern,
    primary: row.kitPrimary as KitColour,
    secondary: row.kitSecondary as KitColour,
    shorts: row.kitShorts as KitColour,
  };
  return { id: row.id, name: row.name, kit, isComputer: row.accountId === null };
}

export async function loadBadge(db: Db, clubId: string): Promise<ClubBadge> {
  const [row] = await db.$queryRaw<BadgeRow[]>`SELECT ${BADGE_COLUMNS} FROM "Club" club WHERE id = ${clubId}`;
  if (!row) throw missing("club.unknown");
  return toBadge(row);
}

/** By id. A club that is gone is left out. */
export async function loadBadges(db: Db, clubIds: readonly string[]): Promise<Map<string, ClubBadge>> {
  if (clubIds.length === 0) return new Map();
  const rows = await db.$queryRaw<BadgeRow[]>`
    SELECT ${BADGE_COLUMNS} FROM "Club" club WHERE id = ANY(${clubIds}::text[])`;
  return new Map(rows.map((row) => [row.id, toBadge(row)]));
}

export const clubSubject = (clubId: string): Subject => `club:${clubId}`;
