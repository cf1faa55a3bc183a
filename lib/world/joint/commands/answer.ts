import { z } from "zod";
import { anyMember } from "@/lib/alliances";
import { clubSubject } from "@/lib/clubs";
import { requireNoHolidayAt } from "@/lib/duels";
import { groundSubject } from "@/lib/ground";
import { defineCommand, idInput, missing, nothing, refuse, schedule, shownTime, type Context } from "@/lib/platform";
import { hoursAndMinutes, worldInstant } from "@/lib/platform/rules/time";
import { loadSite } from "../../map/sites";
import { ownGroundSite } from "../../marches/depart";
import { placeIdsOf } from "../../marches/march";
import { SMALLEST_AWAY_DAY } from "../../rules/marches/balance";
import { journeyTime } from "../../rules/marches/travel";
import { headcount, shortfall, toCounts, troopsOf } from "../../rules/supporters/troops";
import { troopsAtHome } from "../../supporters/garrisons";
import { troopsInput } from "../../supporters/inputs";
import { setOut } from "../jobs/set-out";
import { loadOpenPlan, planSubject, refreshPlans, refusalAt, type Plan } from "../plan";

/** An answer can be changed until the supporters are on the road. To a member not named in it, a plan doesn't exist. */
async function planToAnswer(
  context: Context,
  member: { allianceId: string; clubId: string },
  planId: string,
): Promise<Plan> {
  const part = await context.db.planPart.findFirst({ where: { planId, clubId: member.clubId } });
  if (!part) throw missing("plan.unknown");
  const plan = await loadOpenPlan(context, member.allianceId, planId);
  if (part.state === "departed") throw refuse("plan.alreadyLeft");
  return plan;
}

export const confirmPlan = defineCommand({
  name: "plan.confirm",
  summary: "Promises supporters to a plan. The game sends them at `departsAt`, from the home ground or `fromSiteId`",
  access: anyMember,
  input: z.object({ planId: idInput, fromSiteId: idInput.optional(), troops: troopsInput }),
  output: z.object({ departsAt: z.number() }),
  subjects: ({ clubId }, { planId, fromSiteId = clubId }) => [
    clubSubject(clubId),
    groundSubject(fromSiteId),
    planSubject(planId),
  ],
  async run(context, member, { planId, fromSiteId: homeId = member.clubId, ...chosen }) {
    const { db, now, worldNow } = context;
    const { clubId } = member;
    const plan = await planToAnswer(context, member, planId);
    const [from, to] = [await ownGroundSite(db, clubId, homeId), await loadSite(db, plan.siteId)];
    const troops = troopsOf(chosen.troops);
    if (headcount(troops) < SMALLEST_AWAY_DAY) throw refuse("march.tooFew", { min: SMALLEST_AWAY_DAY });
    const lacking = shortfall(troops, await troopsAtHome(db, homeId));
    if (lacking) throw refuse("march.notAtHome", lacking);
    const departsAt = worldInstant(plan.arrivesAt - journeyTime(from, to, troops));
    const shown = shownTime(context, departsAt);
    if (departsAt < worldNow) throw refuse("plan.tooSlow", hoursAndMinutes(now - shown));
    const refusal = await refusalAt(context, departsAt, { clubId, from, to });
    if (refusal) throw refusal;
    await requireNoHolidayAt(context, worldInstant(plan.arrivesAt), clubId, to.clubId);

    const data = { state: "confirmed", homeId, troops: toCounts(troops), departsAt } as const;
    await db.planPart.updateMany({ where: { planId, clubId }, data });
    const placeIds = placeIdsOf({ ...to, clubId, homeId, siteId: to.id, targetClubId: to.clubId });
    await schedule(context, setOut, departsAt, { planId, clubId, homeId, placeIds });
    await refreshPlans(context, plan.allianceId);
    return { departsAt: shown };
  },
});

export const declinePlan = defineCommand({
  name: "plan.decline",
  summary: "Says no to a plan, or takes back a confirmation before the departure",
  access: anyMember,
  input: z.object({ planId: idInput }),
  output: nothing,
  subjects: (_, { planId }) => [planSubject(planId)],
  async run(context, member, { planId }) {
    const { allianceId } = await planToAnswer(context, member, planId);
    await context.db.planPart.updateMany({
      where: { planId, clubId: member.clubId },
      data: { state: "declined", homeId: null, troops: [], departsAt: null },
    });
    await refreshPlans(context, allianceId);
    return {};
  },
});
