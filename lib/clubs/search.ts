import { likeLiteral, nameKey } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";

/** The condition that a "Club" row's name holds what was typed. The pieces are what the index of names can look up. */
export function nameHolds(search: string): Prisma.Sql {
  const key = nameKey(search);
  if (key === "") return Prisma.sql`true`;
  return Prisma.sql`("nameKey" LIKE ${`%${likeLiteral(key)}%`} AND name_pieces("nameKey") @> name_pieces(${key}))`;
}
