import type { Db } from "@/lib/platform";

/** Each player's experience, by his id. */
export async function loadExperience(db: Db, clubId: string): Promise<Map<string, number>> {
  const rows = await db.player.findMany({ where: { clubId }, select: { id: true, experience: true } });
  return new Map(rows.map(({ id, experience }) => [id, experience]));
}

export async function grantExperience(db: Db, playerId: string, amount: number): Promise<void> {
  await db.player.updateMany({ where: { id: playerId }, data: { experience: { increment: amount } } });
}
