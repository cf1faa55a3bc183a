import type { Db } from "@/lib/platform";
import type { Role } from "./rules/permissions";

export interface Membership {
  readonly clubId: string;
  readonly allianceId: string;
  readonly role: Role;
}

export async function membershipOf(db: Db, clubId: string): Promise<Membership | null> {
  const [member] = await db.$queryRaw<Membership[]>`
    SELECT "clubId", "allianceId", role FROM "AllianceMember" WHERE "clubId" = ${clubId}`;
  return member ?? null;
}

export async function allianceIdOf(db: Db, clubId: string): Promise<string | null> {
  return (await membershipOf(db, clubId))?.allianceId ?? null;
}

export async function memberIdsOf(db: Db, allianceId: string): Promise<string[]> {
  const members = await db.allianceMember.findMany({ where: { allianceId }, select: { clubId: true } });
  return members.map(({ clubId }) => clubId);
}
