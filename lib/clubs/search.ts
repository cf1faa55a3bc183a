import { likeLiteral, nameKey, type Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { FEW_NAMES } from "./rules/search";

/** A table, and its columns that have an index of their `name_pieces`. */
export interface Names {
  readonly table: string;
  readonly columns: readonly string[];
}

export const CLUB_NAMES: Names = { table: "Club", columns: ["nameKey"] };

interface Search {
  /** The condition that a row's name holds the text. */
  readonly holds: Prisma.Sql;
  /** How many do, if they are few. */
  readonly count: number | undefined;
}

const quoted = (name: string): Prisma.Sql => Prisma.raw(`"${name}"`);

/**
 * A few matches are looked up by the pieces of their names, and then sorted. Many are met soon enough by reading along
 * the index of the order wanted. PostgreSQL can't tell one case from the other, so this asks first.
 */
export async function searchNames(db: Db, text: string, { table, columns } = CLUB_NAMES): Promise<Search> {
  const key = nameKey(text);
  if (key === "") return { holds: Prisma.sql`TRUE`, count: undefined };
  const inAny = (test: (column: Prisma.Sql) => Prisma.Sql): Prisma.Sql =>
    Prisma.join(columns.map(quoted).map(test), " OR ", "(", ")");
  const holds = inAny((column) => Prisma.sql`${column} LIKE ${`%${likeLiteral(key)}%`}`);
  const hasPieces = inAny((column) => Prisma.sql`name_pieces(${column}) @> (SELECT name_pieces(${key}))`);
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${quoted(table)} WHERE ${hasPieces} AND ${holds} LIMIT ${FEW_NAMES + 1}`;
  if (found.length > FEW_NAMES) return { holds, count: undefined };
  return { holds: Prisma.sql`id = ANY(${found.map(({ id }) => id)}::text[])`, count: found.length };
}
