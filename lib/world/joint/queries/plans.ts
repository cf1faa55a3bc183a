import { anyMember } from "@/lib/alliances";
import { may } from "@/lib/alliances/rules/permissions";
import { BADGE_FIELDS, loadBadges, toBadge } from "@/lib/clubs";
import { defineQuery, nothing, shownTime } from "@/lib/platform";
import type { Site } from "../../map/sites";
import { fromCounts } from "../../rules/supporters/troops";

export const plans = defineQuery({
  name: "alliance.plans",
  summary: "The attack plans that name the caller, or all of them for a Jarl or Thane: open ones first, soonest first",
  access: anyMember,
  input: nothing,
  async run(reader, { allianceId, clubId, role }) {
    const { db, worldNow } = reader;
    const rows = await db.attackPlan.findMany({
      where: {
        allianceId,
        ...(may(role, "planAttacks") ? {} : { parts: { some: { clubId } } }),
      },
      include: {
        parts: {
          include: { club: { select: BADGE_FIELDS } },
          orderBy: [{ departsAt: "asc" }, { club: { nameKey: "asc" } }],
        },
      },
      orderBy: [{ arrivesAt: "asc" }, { id: "asc" }],
    });
    const targetIds = rows.flatMap(({ targetClubId }) => targetClubId ?? []);
    const targets = await loadBadges(db, targetIds);
    const views = rows.map(({ id, author, note, teamClubId, calledOff, wonStands, x, y, ...plan }) => ({
      id,
      author,
      note,
      teamClubId,
      calledOff,
      wonStands,
      isOpen: calledOff === null && plan.arrivesAt > worldNow,
      site: { id: plan.siteId, kind: plan.siteKind as Site["kind"], name: plan.siteName, x, y },
      club: targets.get(plan.targetClubId ?? "") ?? null,
      drawnAt: shownTime(reader, plan.drawnAt),
      arrivesAt: shownTime(reader, plan.arrivesAt),
      // A report is for those who were there.
      reportId: plan.parts.some((part) => part.clubId === clubId && part.state === "departed") ? plan.reportId : null,
      parts: plan.parts.map((part) => ({
        club: toBadge(part.club),
        state: part.state,
        troops: fromCounts(part.troops),
        departsAt: shownTime(reader, part.departsAt),
        fromSiteId: part.clubId === clubId ? part.homeId : null,
      })),
    }));
    return { plans: [...views.filter(({ isOpen }) => isOpen), ...views.filter(({ isOpen }) => !isOpen).reverse()] };
  },
});
