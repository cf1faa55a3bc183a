import { likeLiteral, nameKey } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";

/** Most names hold a shorter text, and working out the pieces of each would be slower than using no index. */
const INDEXED_FROM = 3;

/** The condition that a "Club" row's name holds what was typed. The pieces are what the index of names can look up. */
export function nameHolds(search: string): Prisma.Sql {
  const key = nameKey(search);
  const holds = Prisma.sql`"nameKey" LIKE ${`%${likeLiteral(key)}%`}`;
  if (key.length < INDEXED_FROM) return holds;
  return Prisma.sql`(${holds} AND name_pieces("nameKey") @> name_pieces(${key}))`;
}
