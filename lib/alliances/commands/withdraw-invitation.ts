import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { allianceSubject, memberWhoMay } from "../access";
import { closeInvitation } from "../invitations";
import { writeLog } from "../log";

export const withdrawInvitation = defineCommand({
  name: "alliance.withdrawInvitation",
  summary: "Takes back an invitation",
  access: memberWhoMay("admit"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ({ allianceId }, { clubId }) => [allianceSubject(allianceId), clubSubject(clubId)],
  async run(context, officer, { clubId }) {
    await closeInvitation(context, officer.allianceId, clubId);
    const params = { club: (await loadBadge(context.db, clubId)).name };
    await writeLog(context, officer.allianceId, { kind: "members.uninvited", by: officer.clubId, params });
    return {};
  },
});
