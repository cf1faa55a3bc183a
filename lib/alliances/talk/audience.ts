import { refresh, type Context, type Db } from "@/lib/platform";
import type { ActingMember } from "../access";

export function loadMembers(db: Db, allianceId: string): Promise<ActingMember[]> {
  return db.allianceMember.findMany({ where: { allianceId }, select: { clubId: true, allianceId: true, role: true } });
}

export function refreshFor(context: Context, members: readonly { clubId: string }[], ...queries: string[]): void {
  const clubIds = members.map(({ clubId }) => clubId);
  context.tell(clubIds, refresh, { queries });
}
