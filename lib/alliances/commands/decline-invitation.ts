import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, idInput, nothing } from "@/lib/platform";
import { clubAndAlliance } from "../access";
import { closeInvitation } from "../invitations";
import { writeLog } from "../log";
import { officerIds } from "../roster";

export const declineInvitation = defineCommand({
  name: "alliance.declineInvitation",
  summary: "Turns an invitation down",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  output: nothing,
  subjects: clubAndAlliance,
  async run(context, { clubId }, { allianceId }) {
    const { roster, senderId } = await closeInvitation(context, allianceId, clubId);
    const sender = officerIds(roster, "admit").filter((id) => id === senderId);
    const params = { alliance: roster.name, club: (await loadBadge(context.db, clubId)).name };
    await notify(context, sender, { kind: "invitationDeclined", params, href: "/alliance/office/recruiting" });
    await writeLog(context, allianceId, { kind: "members.declined", by: clubId });
    return {};
  },
});
