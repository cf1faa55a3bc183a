import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineCommand, forbid, idInput, nothing, refuse } from "@/lib/platform";
import { allianceSubject, memberWhoMay } from "../access";
import { closeApplication } from "../applications";
import { welcome } from "../joining";
import { writeLog } from "../log";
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
    const club = await loadBadge(context.db, clubId);
    await welcome(context, roster, club, role);
    const params = { alliance: roster.name, club: club.name, rank: role };
    await notify(context, [clubId], { kind: "applicationAccepted", params, href: "/alliance" });
    await writeLog(context, roster.id, { kind: "members.accepted", by: officer.clubId, params });
    return {};
  },
});
