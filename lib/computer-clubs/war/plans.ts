import { z } from "zod";
import { footingBetween, loadRoster } from "@/lib/alliances";
import { may } from "@/lib/alliances/rules/permissions";
import { clubSubject } from "@/lib/clubs";
import { defineHandler, defineJob, schedule } from "@/lib/platform";
import type { AttackPlan } from "@/lib/platform/generated/client";
import { planDrawn, troopsAtHome } from "@/lib/world";
import { fromCounts, together, troopsFrom, type Troops } from "@/lib/world/rules/supporters/troops";
import type { Agent } from "../agent";
import { giveReason, idsOf } from "../alliances/hearing";
import { shortly, wasMissed } from "../outage";
import { no, type Answer } from "../rules/answers";
import { awayParty, NO_LIMITS, type Limits } from "../rules/crowd";
import { makeUpMind, type Mind } from "../turn/mind";
import { speedNeeded } from "./help";
import { withRestraint } from "./restraint";

/** Those at home, but for any promised to a plan. */
export async function troopsToSpare({ context: { db, worldNow }, clubId }: Agent): Promise<Troops> {
  const parts = await db.planPart.findMany({
    where: { clubId, state: "confirmed", plan: { calledOff: null, arrivesAt: { gt: worldNow } } },
  });
  const [home, promised] = [await troopsAtHome(db, clubId), together(parts.map(({ troops }) => fromCounts(troops)))];
  return troopsFrom((kind) => Math.max(0, home[kind] - promised[kind]));
}

/** Confirms, or says why not. A person can't borrow computer clubs to do to another what they would not do unasked. */
async function join(mind: Mind, plan: AttackPlan): Promise<Answer | undefined> {
  const { context, clubId } = mind;
  const home = await troopsToSpare(mind);
  const speed = await speedNeeded(context, clubId, plan, plan.arrivesAt);
  if (!awayParty(home, NO_LIMITS)) return no("tooFew");
  if (!awayParty(home, NO_LIMITS, speed)) return no("tooFar");
  const confirm = async (limits: Limits): Promise<unknown> => {
    const troops = awayParty(home, limits, speed);
    return troops && mind.try("plan.confirm", { planId: plan.id, troops });
  };
  const { targetClubId: targetId } = plan;
  if (targetId === null) return (await confirm(NO_LIMITS)) ? undefined : no("barred");
  const isEnemy = (await footingBetween(context, { clubId, targetId })).bonus > 0;
  return (await withRestraint(mind, { clubId: targetId, isEnemy }, confirm)) ? undefined : no("spares");
}

export const hearPlan = defineJob({
  name: "computer.hearPlan",
  clock: "real",
  payload: z.object({ clubId: z.string(), planId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, planId }): Promise<void> {
    const { db, worldNow } = context;
    const plan = await db.attackPlan.findFirst({
      where: {
        id: planId,
        calledOff: null,
        arrivesAt: { gt: worldNow },
        parts: { some: { clubId, state: "invited" } },
      },
    });
    if (!plan) return;
    if (wasMissed(context)) return schedule(context, hearPlan, shortly(context), { clubId, planId });
    const mind = await makeUpMind(context, clubId);
    const refusal = await join(mind, plan);
    if (!refusal) return;
    await mind.try("plan.decline", { planId });
    const { members } = await loadRoster(db, plan.allianceId);
    const planners = idsOf({
      members: members.filter(({ role, club }) => may(role, "planAttacks") && !club.isComputer),
    });
    const name = members.find((member) => member.clubId === clubId)?.club.name ?? "";
    await giveReason(context, planners, name, refusal, "/alliance/plans");
  },
});

export const noticePlan = defineHandler(planDrawn, async (context, { planId }) => {
  const parts = await context.db.planPart.findMany({
    where: { planId, state: "invited", club: { accountId: null } },
    orderBy: { clubId: "asc" },
  });
  await schedule(context, hearPlan, shortly(context), ...parts.map(({ clubId }) => ({ clubId, planId })));
});
