import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { defineJob } from "@/lib/platform";
import { allianceSubject } from "../access";
import { closeInvitation } from "../invitations";
import { writeLog } from "../log";

export const lapseInvitation = defineJob({
  name: "alliance.lapseInvitation",
  clock: "world",
  payload: z.object({ allianceId: z.string(), clubId: z.string() }),
  subjects: ({ allianceId, clubId }) => [allianceSubject(allianceId), clubSubject(clubId)],
  async run(context, { allianceId, clubId }) {
    const { db, worldNow } = context;
    if ((await db.allianceInvitation.count({ where: { allianceId, clubId, lapsesAt: { lte: worldNow } } })) === 0)
      return;
    await closeInvitation(context, allianceId, clubId);
    const params = { club: (await loadBadge(db, clubId)).name };
    await writeLog(context, allianceId, { kind: "members.invitationLapsed", params });
  },
});
