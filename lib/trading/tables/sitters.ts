import { BADGE_COLUMNS, BADGE_FIELDS, toBadge, type BadgeRow } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Sitter, Table } from "../rules/tables/state";

type SitterRow = BadgeRow & Pick<Sitter, "managerFace">;

const toSitter = (row: SitterRow): Sitter => ({ ...toBadge(row), managerFace: row.managerFace });

export async function loadSitter(db: Db, id: string): Promise<Sitter> {
  return toSitter(await db.club.findUniqueOrThrow({ where: { id }, select: { ...BADGE_FIELDS, managerFace: true } }));
}

/** Up to `count` of the world's computer clubs, at random, that aren't at this table already. */
export async function freeComputerClubs(db: Db, table: Table, count: number): Promise<Sitter[]> {
  const rows = await db.$queryRaw<SitterRow[]>`
    SELECT ${BADGE_COLUMNS}, "managerFace" FROM "Club" club
    WHERE "accountId" IS NULL AND id <> ALL(${table.players.map(({ id }) => id)}::text[])
    ORDER BY random() LIMIT ${count}`;
  return rows.map(toSitter);
}
