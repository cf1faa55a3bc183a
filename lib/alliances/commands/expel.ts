import { z } from "zod";
import { notify } from "@/lib/inbox";
import { defineCommand, forbid, idInput, nothing } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { removeMember } from "../leaving";
import { writeLog } from "../log";
import { loadRoster, memberIds, memberOf } from "../roster";
import { mayExpel } from "../rules/permissions";

export const expel = defineCommand({
  name: "alliance.expel",
  summary: "Puts out a member of lower rank",
  access: memberWhoMay("expelKarl"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, officer, { clubId }) {
    const roster = await loadRoster(context.db, officer.allianceId);
    const member = memberOf(roster, clubId);
    if (!mayExpel(officer.role, member.role)) throw forbid("alliance.notBelowYou");
    await removeMember(context, roster, clubId, "expelled");
    const params = { alliance: roster.name, club: member.club.name };
    const remaining = memberIds(roster, (other) => other !== member);
    await notify(context, [clubId], { kind: "youWereExpelled", params, href: "/alliance" });
    await notify(context, remaining, { kind: "memberExpelled", params, href: "/alliance/members" });
    await writeLog(context, roster.id, { kind: "members.expelled", by: officer.clubId, params });
    return {};
  },
});
