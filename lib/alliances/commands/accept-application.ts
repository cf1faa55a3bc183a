import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineCommand, forbid, idInput, nothing, refuse } from "@/lib/platform";
import { allianceSubject, memberWhoMay } from "../access";
import { closeApplication } from "../applications";
import { enrol } from "../joining";
import { memberIds, requireRoom } from "../roster";
import { MAX_MEMBERS } from "../rules/balance";
import { GRANTED_ROLES, mayAdmitAs } from "../rules/permissions";

export const acceptApplication = defineCommand({
  name: "alliance.acceptApplication",
  summary: "Lets an applicant in, as a Karl unless another `role` is given",
  access: memberWhoMay("admit"),
  input: z.object({ clubId: idInput, role: z.enum(GRANTED_ROLES).default("karl") }),
  output: nothing,
  subjects: ({ allianceId }, { clubId }) => [allianceSubject(allianceId), clubSubject(clubId)],
  async run(context, officer, { clubId, role }) {
    if (!mayAdmitAs(officer.role, role)) throw forbid("alliance.notYoursToGrant");
    // Joining withdraws a club's applications and a waiting club can't apply, so only another's speed can bar it.
    if (await context.db.allianceMember.count({ where: { clubId } })) throw refuse("alliance.applicantTaken");
    const roster = await closeApplication(context, officer.allianceId, clubId);
    if (roster.members.length >= MAX_MEMBERS) throw refuse("alliance.full", { max: MAX_MEMBERS });
    requireRoom(roster, role);

    await enrol(context, roster.id, clubId, role);
    const params = { alliance: roster.name, club: (await loadBadge(context.db, clubId)).name };
    await notify(context, [clubId], { kind: "applicationAccepted", params, href: "/alliance" });
    await notify(context, memberIds(roster), { kind: "memberJoined", params, href: "/alliance/members" });
    return {};
  },
});
