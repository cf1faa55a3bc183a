import { notify } from "@/lib/inbox";
import type { Context } from "@/lib/platform";
import { memberIds, refreshAlliance, type Roster, type RosterMember } from "./roster";
import type { Role } from "./rules/permissions";

/** Writes the new rank and tells the member, or the whole alliance when it is the Jarl's. */
export async function giveRank(context: Context, roster: Roster, member: RosterMember, role: Role): Promise<void> {
  await context.db.allianceMember.update({ where: { clubId: member.clubId }, data: { role } });
  await notify(context, role === "jarl" ? memberIds(roster) : [member.clubId], {
    kind: role === "jarl" ? "newJarl" : "rankChanged",
    params: { alliance: roster.name, club: member.club.name, rank: role },
    href: "/alliance",
  });
  refreshAlliance(context, memberIds(roster));
}

export async function swapWithJarl(
  context: Context,
  roster: Roster,
  jarl: RosterMember,
  heir: RosterMember,
): Promise<void> {
  // In this order, since the database allows one Jarl even for a moment.
  await giveRank(context, roster, jarl, heir.role);
  await giveRank(context, roster, heir, "jarl");
}
