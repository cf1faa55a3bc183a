import type { Db } from "@/lib/platform";

/** Why one club can't write to another, if it can't. */
export type Barrier = "self" | "computer" | "youBlocked" | "blockedYou";

export async function barrierBetween(
  db: Db,
  clubId: string,
  other: { id: string; isComputer: boolean },
): Promise<Barrier | null> {
  if (other.id === clubId) return "self";
  if (other.isComputer) return "computer";
  const both = { in: [clubId, other.id] };
  const blocks = await db.block.findMany({ where: { clubId: both, blockedId: both } });
  if (blocks.some((block) => block.clubId === clubId)) return "youBlocked";
  return blocks.length > 0 ? "blockedYou" : null;
}
