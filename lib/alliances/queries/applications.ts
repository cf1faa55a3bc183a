import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { populationsOf } from "@/lib/ground";
import { defineQuery, nothing, shownTime } from "@/lib/platform";
import { memberWhoMay } from "../access";

export const applications = defineQuery({
  name: "alliance.applications",
  summary: "Applications that wait for an answer, oldest first",
  access: memberWhoMay("admit"),
  input: nothing,
  async run(reader, { allianceId }) {
    const { db, worldNow } = reader;
    const rows = await db.allianceApplication.findMany({
      where: { allianceId, lapsesAt: { gt: worldNow } },
      orderBy: { at: "asc" },
      include: { club: { select: { ...BADGE_FIELDS, managerName: true } } },
    });
    const populations = await populationsOf(
      db,
      rows.map(({ clubId }) => clubId),
    );
    return {
      applications: rows.map(({ club, note, at, lapsesAt }) => ({
        club: toBadge(club),
        managerName: club.managerName,
        population: populations.get(club.id) ?? 0,
        note,
        at: at.getTime(),
        lapsesAt: shownTime(reader, lapsesAt),
      })),
    };
  },
});
