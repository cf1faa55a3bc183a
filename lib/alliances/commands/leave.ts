import { notify } from "@/lib/inbox";
import { defineCommand, nothing } from "@/lib/platform";
import { anyMember, ownAlliance } from "../access";
import { disband, removeMember } from "../leaving";
import { giveRank } from "../ranks";
import { loadRoster, memberIds, memberOf } from "../roster";
import { successor } from "../rules/roster";

export const leave = defineCommand({
  name: "alliance.leave",
  summary: "Leaves the alliance. A Jarl is succeeded, and the last member's leaving dissolves it",
  access: anyMember,
  input: nothing,
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId, role }) {
    const roster = await loadRoster(context.db, allianceId);
    const heir = successor(roster.members);
    if (!heir) {
      await disband(context, roster);
      return {};
    }
    await removeMember(context, roster, clubId, "left");
    const remaining = { ...roster, members: roster.members.filter((member) => member.clubId !== clubId) };
    await notify(context, memberIds(remaining), {
      kind: "memberLeft",
      params: { alliance: roster.name, club: memberOf(roster, clubId).club.name },
      href: "/alliance/members",
    });
    if (role === "jarl") await giveRank(context, remaining, heir, "jarl");
    return {};
  },
});
