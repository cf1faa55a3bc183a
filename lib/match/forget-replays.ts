import type { Db } from "@/lib/platform";

/** Frees the goals' frames. The matches keep their reports. */
export async function forgetReplays(db: Db, matchIds: string[]): Promise<void> {
  await db.goalReplay.deleteMany({ where: { matchId: { in: matchIds } } });
}
