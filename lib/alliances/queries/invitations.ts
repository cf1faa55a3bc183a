import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { defineQuery, nothing, shownTime } from "@/lib/platform";
import { memberWhoMay } from "../access";

export const invitations = defineQuery({
  name: "alliance.invitations",
  summary: "Invitations that wait for an answer, newest first",
  access: memberWhoMay("admit"),
  input: nothing,
  async run(reader, { allianceId }) {
    const rows = await reader.db.allianceInvitation.findMany({
      where: { allianceId, lapsesAt: { gt: reader.worldNow } },
      orderBy: { at: "desc" },
      include: { club: { select: { ...BADGE_FIELDS, managerName: true } } },
    });
    return {
      invitations: rows.map(({ club, role, lapsesAt }) => ({
        club: toBadge(club),
        managerName: club.managerName,
        role,
        lapsesAt: shownTime(reader, lapsesAt),
      })),
    };
  },
});
