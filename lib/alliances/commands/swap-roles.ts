import { z } from "zod";
import { defineCommand, forbid, idInput, nothing, refuse } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { writeLog } from "../log";
import { giveRank } from "../ranks";
import { loadRoster, memberOf } from "../roster";
import { mayChangeRank } from "../rules/permissions";

export const swapRoles = defineCommand({
  name: "alliance.swapRoles",
  summary: "Has two members change ranks with each other, which works when both ranks are full",
  access: memberWhoMay("demote"),
  input: z.object({ clubId: idInput, otherClubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, officer, { clubId, otherClubId }) {
    const roster = await loadRoster(context.db, officer.allianceId);
    const [one, other] = [memberOf(roster, clubId), memberOf(roster, otherClubId)];
    if (!mayChangeRank(officer.role, one.role, other.role) || !mayChangeRank(officer.role, other.role, one.role))
      throw forbid("alliance.notYoursToGrant");
    if (one.role === other.role) throw refuse("alliance.sameRank");
    await giveRank(context, roster, one, other.role);
    await giveRank(context, roster, other, one.role);
    const params = { club: one.club.name, rank: other.role, second: other.club.name };
    await writeLog(context, roster.id, { kind: "members.swapped", by: officer.clubId, params });
    return {};
  },
});
