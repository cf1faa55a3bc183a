import type { Db } from "@/lib/platform";

export async function allianceIdOf(db: Db, clubId: string): Promise<string | null> {
  return (await db.allianceMember.findUnique({ where: { clubId }, select: { allianceId: true } }))?.allianceId ?? null;
}

export async function memberIdsOf(db: Db, allianceId: string): Promise<string[]> {
  const members = await db.allianceMember.findMany({ where: { allianceId }, select: { clubId: true } });
  return members.map(({ clubId }) => clubId);
}
