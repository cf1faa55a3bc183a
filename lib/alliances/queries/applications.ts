import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { defineQuery, nothing } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { memberWhoMay } from "../access";

export const applications = defineQuery({
  name: "alliance.applications",
  summary: "Applications that wait for an answer, oldest first",
  access: memberWhoMay("admit"),
  input: nothing,
  async run({ db, worldNow, runtime }, { allianceId }) {
    const rows = await db.allianceApplication.findMany({
      where: { allianceId, lapsesAt: { gt: worldNow } },
      orderBy: { at: "asc" },
      include: { club: { select: { ...BADGE_FIELDS, managerName: true } } },
    });
    return {
      applications: rows.map(({ club, note, at, lapsesAt }) => ({
        club: toBadge(club),
        managerName: club.managerName,
        note,
        at: at.getTime(),
        lapsesAt: toReal(runtime.timeline, worldInstant(lapsesAt)),
      })),
    };
  },
});
