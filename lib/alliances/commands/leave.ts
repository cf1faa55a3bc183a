import { clubClosing } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineCommand, defineHandler, nothing, perform } from "@/lib/platform";
import { anyMember, ownAlliance } from "../access";
import { loadContenders } from "../contenders";
import { watchJarl } from "../jobs/check-jarl";
import { disband, removeMember } from "../leaving";
import { writeLog } from "../log";
import { giveRank } from "../ranks";
import { loadRoster, memberIds, memberOf } from "../roster";
import { heir } from "../rules/succession";

export const leave = defineCommand({
  name: "alliance.leave",
  summary: "Leaves the alliance. A Jarl is succeeded, and the last member's leaving dissolves it",
  access: anyMember,
  input: nothing,
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId, role }) {
    const roster = await loadRoster(context.db, allianceId);
    if (roster.members.length === 1) {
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
    await writeLog(context, allianceId, { kind: "members.left", by: clubId });

    const next = role === "jarl" && heir(await loadContenders(context, remaining), context.now);
    if (next) {
      await giveRank(context, remaining, next, "jarl");
      await writeLog(context, allianceId, { kind: "members.succeeded", params: { club: next.club.name } });
      await watchJarl(context, allianceId, next);
    }
    return {};
  },
});

export const leaveOnClosing = defineHandler(clubClosing, async (context, { clubId }) => {
  if (await context.db.allianceMember.count({ where: { clubId } })) await perform(context, leave, { clubId }, {});
});
