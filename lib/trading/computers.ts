import { loadBadge, type ClubBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Table } from "./rules/state";

/** Up to `count` of the world's computer clubs, at random, that aren't at this table already. */
export async function freeComputerClubs(db: Db, table: Table, count: number): Promise<ClubBadge[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Club" WHERE "accountId" IS NULL AND id <> ALL(${table.players.map(({ id }) => id)}::text[])
    ORDER BY random() LIMIT ${count}`;
  const clubs: ClubBadge[] = [];
  for (const { id } of rows) clubs.push(await loadBadge(db, id));
  return clubs;
}
