import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { anyClub, defineCommand, idInput } from "@/lib/platform";
import { clubAndAlliance } from "../access";
import { closeInvitation } from "../invitations";
import { requireFreeTo, welcome } from "../joining";
import { writeLog } from "../log";
import { ROLES } from "../rules/permissions";
import { rankOnAccepting } from "../rules/roster";

export const acceptInvitation = defineCommand({
  name: "alliance.acceptInvitation",
  summary: "Joins an alliance that has invited the caller, in the rank offered if it can still be had",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  output: z.object({ role: z.enum(ROLES) }),
  subjects: clubAndAlliance,
  async run(context, { clubId }, { allianceId }) {
    await requireFreeTo(context, "join", clubId);
    const { roster, ...invitation } = await closeInvitation(context, allianceId, clubId);
    const role = rankOnAccepting(roster.members, invitation);
    await welcome(context, roster, await loadBadge(context.db, clubId), role);
    await writeLog(context, allianceId, { kind: "members.joined", by: clubId, params: { rank: role } });
    return { role };
  },
});
