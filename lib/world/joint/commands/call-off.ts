import { z } from "zod";
import { allianceSubject, memberWhoMay, writeLog } from "@/lib/alliances";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { loadMarches } from "../../marches/march";
import { canBeRecalled, turnBackSoon } from "../../marches/turn-back";
import { endPlan, loadOpenPlan, planParams, planSubject } from "../plan";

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
    const onTheRoad = await loadMarches(context.db, { partyId: planId, leg: "out" });
    const justLeft = onTheRoad.filter((march) => canBeRecalled(context, march));
    await turnBackSoon(context, justLeft, "calledOff");
    await writeLog(context, allianceId, { kind: "plans.calledOff", by: clubId, params: planParams(plan) });
    return {};
  },
});
