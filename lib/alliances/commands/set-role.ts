import { z } from "zod";
import { defineCommand, forbid, idInput, nothing } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { writeLog } from "../log";
import { giveRank } from "../ranks";
import { loadRoster, memberOf, requireRoom } from "../roster";
import { GRANTED_ROLES, mayChangeRank } from "../rules/permissions";

export const setRole = defineCommand({
  name: "alliance.setRole",
  summary: "Promotes or demotes a member",
  access: memberWhoMay("demote"),
  input: z.object({ clubId: idInput, role: z.enum(GRANTED_ROLES) }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, officer, { clubId, role }) {
    const roster = await loadRoster(context.db, officer.allianceId);
    const member = memberOf(roster, clubId);
    if (!mayChangeRank(officer.role, member.role, role)) throw forbid("alliance.notYoursToGrant");
    if (member.role === role) return {};
    requireRoom(roster, role);
    await giveRank(context, roster, member, role);
    const params = { club: member.club.name, rank: role };
    await writeLog(context, roster.id, { kind: "members.ranked", by: officer.clubId, params });
    return {};
  },
});
