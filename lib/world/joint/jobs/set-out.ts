import { z } from "zod";
import { notify } from "@/lib/inbox";
import { defineJob, isGameError, type Context } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import { worldInstant } from "@/lib/platform/rules/time";
import { findSite } from "../../map/sites";
import { sendMarch } from "../../marches/depart";
import { subjectsOf } from "../../marches/march";
import { upTo } from "../../rules/joint/muster";
import { fromCounts, headcount, toCounts, type Troops } from "../../rules/supporters/troops";
import { troopsAtHome } from "../../supporters/garrisons";
import { planParams, planSubject, PLANS_PAGE, refreshPlans, type Plan } from "../plan";

/** The cases of the notice's `why`. */
const WHY: Partial<Record<GameError["code"], string>> = {
  "march.tooFew": "tooFew",
  "march.tooMany": "tooMany",
  "march.notYourGround": "groundLost",
  "truce.mates": "peace",
  "truce.ally": "peace",
  "truce.pact": "peace",
  "truce.truce": "peace",
  "truce.shield": "shield",
  "holiday.wouldArriveLate": "holiday",
  "truce.holiday": "holiday",
  "truce.ownHoliday": "holiday",
};

/** Answers why they stayed at home, or null if they left. */
async function send(
  context: Context,
  plan: Plan,
  clubId: string,
  homeId: string,
  troops: Troops,
): Promise<string | null> {
  const site = await findSite(context.db, plan.siteId);
  if (!site) return "gone";
  if (site.kind === "satellite" && site.clubId !== plan.targetClubId) return "changedHands";
  const party = { partyId: plan.id, teamClubId: plan.teamClubId, arrivesAt: worldInstant(plan.arrivesAt) };
  try {
    await sendMarch(context, { ...party, clubId, fromSiteId: homeId, toSiteId: site.id, mission: "attack", troops });
    return null;
  } catch (error) {
    if (!isGameError(error)) throw error;
    return WHY[error.code] ?? "barred";
  }
}

/** Sends as many of those promised as are at home. Without their slowest they dawdle, and still arrive with the rest. */
export const setOut = defineJob({
  name: "plan.setOut",
  clock: "world",
  payload: z.object({ planId: z.string(), clubId: z.string(), homeId: z.string(), placeIds: z.array(z.string()) }),
  subjects: ({ planId, placeIds }) => [planSubject(planId), ...subjectsOf(placeIds)],
  async run(context, { planId, clubId, homeId }) {
    const { db, worldNow } = context;
    const part = await db.planPart.findFirst({
      where: { planId, clubId, homeId, state: "confirmed", departsAt: worldNow, plan: { calledOff: null } },
      include: { plan: true },
    });
    if (!part) return;
    const { plan } = part;
    const promised = fromCounts(part.troops);
    const troops = upTo(promised, await troopsAtHome(db, homeId));
    const why = await send(context, plan, clubId, homeId, troops);
    const data = why ? ({ state: "failed" } as const) : ({ state: "departed", troops: toCounts(troops) } as const);
    await db.planPart.updateMany({ where: { planId, clubId }, data });
    const count = headcount(troops);
    const params = { ...planParams(plan), ...(why ? { why } : { count, missing: headcount(promised) - count }) };
    await notify(context, [clubId], { kind: why ? "planFailed" : "planDeparted", params, href: PLANS_PAGE });
    await refreshPlans(context, plan.allianceId);
  },
});
