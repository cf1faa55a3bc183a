import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Sitter, Table } from "../rules/tables/state";

export async function loadSitter(db: Db, id: string): Promise<Sitter> {
  const row = await db.club.findUniqueOrThrow({ where: { id }, select: { ...BADGE_FIELDS, managerFace: true } });
  const { name, kit, isComputer } = toBadge(row);
  return { id, name, kit, isComputer, managerFace: row.managerFace };
}

/** Up to `count` of the world's computer clubs, at random, that aren't at this table already. */
export async function freeComputerClubs(db: Db, table: Table, count: number): Promise<Sitter[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Club" WHERE "accountId" IS NULL AND id <> ALL(${table.players.map(({ id }) => id)}::text[])
    ORDER BY random() LIMIT ${count}`;
  const clubs: Sitter[] = [];
  for (const { id } of rows) clubs.push(await loadSitter(db, id));
  return clubs;
}
