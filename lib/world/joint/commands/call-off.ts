import { z } from "zod";
import { allianceSubject, memberWhoMay, writeLog } from "@/lib/alliances";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { loadMarches } from "../../marches/march";
import { turnBackSoon } from "../../marches/turn-back";
import { RECALL_WITHIN } from "../../rules/marches/balance";
import { endPlan, loadOpenPlan, placeOf, planSubject } from "../plan";

export const callOffPlan = defineCommand({
  name: "plan.callOff",
  summary: "Stops a plan's departures, and turns back those who could still be recalled",
  access: memberWhoMay("planAttacks"),
  input: z.object({ planId: idInput }),
  output: nothing,
  subjects: ({ allianceId }, { planId }) => [allianceSubject(allianceId), planSubject(planId)],
  async run(context, { allianceId, clubId }, { planId }) {
    const plan = await loadOpenPlan(context, allianceId, planId);
    await endPlan(context, plan, "officer");
    // If it turned back everyone, a plan for one would be a recall with no time limit.
    const justLeft = { partyId: planId, leg: "out", departedAt: { gte: context.worldNow - RECALL_WITHIN } };
    await turnBackSoon(context, await loadMarches(context.db, justLeft), "calledOff");
    await writeLog(context, allianceId, { kind: "plans.calledOff", by: clubId, params: placeOf(plan) });
    return {};
  },
});
