import { missing, type Context } from "@/lib/platform";
import { loadRoster, officerIds, refreshAlliance, type Roster } from "./roster";
import type { Role } from "./rules/permissions";

interface Closed {
  readonly roster: Roster;
  readonly role: Role;
  readonly senderId: string;
}

/** Ends an invitation, whatever its answer, and gives back who sent it and for what rank. */
export async function closeInvitation(context: Context, allianceId: string, clubId: string): Promise<Closed> {
  const { db } = context;
  const invitation = await db.allianceInvitation.findFirst({ where: { allianceId, clubId } });
  if (!invitation) throw missing("alliance.unknownInvitation");
  await db.allianceInvitation.deleteMany({ where: { allianceId, clubId } });
  const roster = await loadRoster(db, allianceId);
  refreshAlliance(context, [clubId, ...officerIds(roster, "admit")]);
  return { roster, role: invitation.role, senderId: invitation.senderId };
}
