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
