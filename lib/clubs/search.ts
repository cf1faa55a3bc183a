import { likeLiteral, nameKey } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";

/** Most names hold a shorter text, and working out the pieces of each would be slower than using no index. */
const INDEXED_FROM = 3;

/** The condition that a row's name holds what was typed. The pieces are what an index of names can look up. */
export function nameHolds(search: string, column: "nameKey" | "tagKey" = "nameKey"): Prisma.Sql {
  const [key, name] = [nameKey(search), Prisma.raw(`"${column}"`)];
  const holds = Prisma.sql`${name} LIKE ${`%${likeLiteral(key)}%`}`;
  if (key.length < INDEXED_FROM) return holds;
  return Prisma.sql`(${holds} AND name_pieces(${name}) @> name_pieces(${key}))`;
}
