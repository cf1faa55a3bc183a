import { z } from "zod";
import { memberWhoMay, ownAlliance, writeLog } from "@/lib/alliances";
import { loadBadge, requireVoice } from "@/lib/clubs";
import {
  amountInput,
  defineCommand,
  idInput,
  invalid,
  proseInput,
  refuse,
  schedule,
  shownTime,
  tooFast,
  type Context,
} from "@/lib/platform";
import { after, DAY, hoursAndMinutes, realInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { loadSite } from "../../map/sites";
import { farEnd } from "../../marches/notices";
import { FURTHEST_ARRIVAL, MAX_OPEN_PLANS, PLAN_NOTE, PLANS_A_DAY, PLANS_KEPT_FOR } from "../../rules/joint/balance";
import { lineUpInput } from "../inputs";
import { forgetPlan } from "../jobs/forget";
import { invite, planParams, refreshPlans, refusalAt, requireLineUp } from "../plan";

async function makeRoom(context: Context, allianceId: string): Promise<void> {
  const { db, now, worldNow } = context;
  const plans = await db.attackPlan.findMany({ where: { allianceId }, orderBy: { drawnAt: "desc" } });
  if (plans.filter(({ calledOff, arrivesAt }) => !calledOff && arrivesAt > worldNow).length >= MAX_OPEN_PLANS) {
    throw refuse("plan.tooMany", { max: MAX_OPEN_PLANS });
  }
  const oldestCounted = plans[PLANS_A_DAY - 1];
  if (!oldestCounted || oldestCounted.drawnAt + DAY <= worldNow) return;
  const wait = shownTime(context, oldestCounted.drawnAt + DAY) - now;
  throw tooFast("plan.enoughForToday", wait, { max: PLANS_A_DAY, ...hoursAndMinutes(wait) });
}

export const drawPlan = defineCommand({
  name: "plan.draw",
  summary: "Asks members to reach one place together, at `arrivesAt` (milliseconds since 1970)",
  access: memberWhoMay("planAttacks"),
  input: z.object({
    siteId: idInput,
    arrivesAt: amountInput({ min: 0, max: 8.64e15 }),
    ...lineUpInput,
    note: proseInput(PLAN_NOTE).default(""),
  }),
  output: z.object({ planId: z.string() }),
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, input) {
    const { db, worldNow, runtime } = context;
    const { siteId, participantIds, teamClubId, note } = input;
    await requireVoice(context, clubId, note);
    const arrivesAt = toWorld(runtime.timeline, realInstant(input.arrivesAt));
    if (arrivesAt <= worldNow) throw invalid("arrivesAt", "plan.inThePast");
    if (arrivesAt > worldNow + FURTHEST_ARRIVAL) {
      throw invalid("arrivesAt", "plan.tooFarAhead", hoursAndMinutes(FURTHEST_ARRIVAL / runtime.config.worldSpeed));
    }
    await requireLineUp(db, allianceId, input);
    const to = await loadSite(db, siteId);
    // Whether a free landmark can be claimed depends on each club's own reach and room, so confirming checks it.
    const isFree = to.kind === "landmark" && to.clubId === null;
    const refusal = isFree ? null : await refusalAt(context, arrivesAt, { clubId, from: to, to });
    if (refusal) throw refusal;
    await makeRoom(context, allianceId);

    const author = (await loadBadge(db, clubId)).name;
    const plan = await db.attackPlan.create({
      data: {
        ...farEnd(to),
        siteId,
        siteKind: to.kind,
        allianceId,
        teamClubId,
        author,
        note,
        drawnAt: worldNow,
        arrivesAt,
      },
    });
    await schedule(context, forgetPlan, after(arrivesAt, PLANS_KEPT_FOR), { planId: plan.id });
    await invite(context, plan, participantIds, clubId);
    const params = { ...planParams(plan), count: participantIds.length };
    await writeLog(context, allianceId, { kind: "plans.drawn", by: clubId, params });
    await refreshPlans(context, allianceId);
    return { planId: plan.id };
  },
});
