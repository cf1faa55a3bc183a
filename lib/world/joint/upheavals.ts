import { memberIdsOf, membersLeft, treatyMade, writeLog } from "@/lib/alliances";
import { defineHandler } from "@/lib/platform";
import { marchTurnedBack, standsContested } from "../marches/events";
import { endPlan, planParams, refreshPlans } from "./plan";

/** Supporters who are already on the road go on, with the rest of the crowd. */
const leavePlans = defineHandler(membersLeft, async ({ db }, { clubIds }) => {
  await db.planPart.deleteMany({ where: { clubId: { in: clubIds }, state: { not: "departed" } } });
});

const endPlansAtPeace = defineHandler(treatyMade, async (context, { allianceIds: [oneId, otherId] }) => {
  const { db, worldNow } = context;
  for (const [allianceId, partnerId] of [
    [oneId, otherId],
    [otherId, oneId],
  ] as const) {
    const targetClubId = { in: await memberIdsOf(db, partnerId) };
    const where = { allianceId, targetClubId, calledOff: null, arrivesAt: { gt: worldNow } };
    for (const plan of await db.attackPlan.findMany({ where })) {
      await endPlan(context, plan, "peace");
      await writeLog(context, allianceId, { kind: "plans.endedByPeace", params: planParams(plan) });
    }
  }
});

const noteTurningBack = defineHandler(marchTurnedBack, async (context, { march: { partyId, clubId } }) => {
  const { db } = context;
  const plan = partyId === null ? null : await db.attackPlan.findUnique({ where: { id: partyId } });
  if (!plan) return;
  await db.planPart.updateMany({ where: { planId: plan.id, clubId }, data: { state: "turnedBack" } });
  await refreshPlans(context, plan.allianceId);
});

const noteOutcome = defineHandler(standsContested, async (context, { reportId, attackers, attackersWon }) => {
  const id = attackers[0]?.partyId;
  if (!id) return;
  const [plan] = await context.db.attackPlan.updateManyAndReturn({
    where: { id },
    data: { reportId, wonStands: attackersWon },
  });
  if (plan) await refreshPlans(context, plan.allianceId);
});

export const planHandlers = [leavePlans, endPlansAtPeace, noteTurningBack, noteOutcome] as const;
