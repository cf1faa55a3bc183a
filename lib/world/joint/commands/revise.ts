import { z } from "zod";
import { allianceSubject, memberWhoMay, writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import { defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { lineUpInput } from "../inputs";
import { invite, loadOpenPlan, planParams, planSubject, PLANS_PAGE, refreshPlans, requireLineUp } from "../plan";

export const revisePlan = defineCommand({
  name: "plan.revise",
  summary: "Changes who takes part in a plan, and whose team plays. Nobody who has set out can be dropped",
  access: memberWhoMay("planAttacks"),
  input: z.object({ planId: idInput, ...lineUpInput }),
  output: nothing,
  subjects: ({ allianceId }, { planId }) => [allianceSubject(allianceId), planSubject(planId)],
  async run(context, { allianceId, clubId }, { planId, participantIds, teamClubId }) {
    const { db } = context;
    const plan = await loadOpenPlan(context, allianceId, planId);
    await requireLineUp(db, allianceId, { participantIds, teamClubId });
    const where = { planId, club: { membership: { allianceId } } };
    const dropped = await db.planPart.findMany({ where: { ...where, clubId: { notIn: participantIds } } });
    if (dropped.some(({ state }) => state === "departed")) throw refuse("plan.onTheRoad");
    const droppedIds = dropped.map((part) => part.clubId);
    await db.planPart.deleteMany({ where: { planId, clubId: { in: droppedIds } } });
    await notify(context, droppedIds, { kind: "planDropped", params: planParams(plan), href: PLANS_PAGE });

    const named = new Set((await db.planPart.findMany({ where })).map((part) => part.clubId));
    const newIds = participantIds.filter((id) => !named.has(id));
    await invite(context, plan, newIds, clubId);
    await db.attackPlan.updateMany({ where: { id: planId }, data: { teamClubId } });
    await db.march.updateMany({ where: { partyId: planId, leg: "out" }, data: { teamClubId } });
    const params = { ...planParams(plan), count: participantIds.length };
    await writeLog(context, allianceId, { kind: "plans.revised", by: clubId, params });
    await refreshPlans(context, allianceId);
    return {};
  },
});
