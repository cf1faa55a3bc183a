import { z } from "zod";
import { anyMember, loadRoster, ownAlliance, writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import {
  defineCommand,
  EVERYONE,
  forbid,
  missing,
  nothing,
  refresh,
  refuse,
  rowIdInput,
  schedule,
} from "@/lib/platform";
import { awardFor, benchFor, RULINGS } from "../../rules/law/laws";
import { barFromHandshakes } from "../bars";
import { CASES_PAGE, judgeOf, loadCase, namesIn, partiesTo } from "../cases";
import { sendBailiff } from "../jobs/send-bailiff";
import { refreshLaw } from "../laws";

export const rule = defineCommand({
  name: "law.rule",
  summary: "Decides a case: dismisses it, or orders the goods back with the penalty, with or without a suspension",
  access: anyMember,
  input: z.object({ caseId: rowIdInput, ruling: z.enum(RULINGS) }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { caseId, ruling }) {
    const { db, worldNow } = context;
    const heard = await loadCase(db, caseId);
    if (heard.allianceId !== allianceId) throw missing("law.unknownCase");
    if (partiesTo(heard).includes(clubId)) throw forbid("law.ownCase");
    const bench = benchFor(heard, (await loadRoster(db, allianceId)).members, await judgeOf(db, allianceId));
    if (bench?.clubId !== clubId) throw forbid("law.notTheJudge");
    if (heard.status !== "open") throw refuse("law.caseClosed");

    const { culpritId, victimId, resource, loss } = heard;
    const [award, suspended] = [ruling === "dismiss" ? 0 : awardFor(loss), ruling === "repayAndSuspend"];
    await db.tradeCase.updateMany({
      where: { id: caseId },
      data: { status: award > 0 ? "upheld" : "dismissed", judgeName: bench.club.name, award, owed: award, suspended },
    });
    if (suspended) await barFromHandshakes(context, culpritId);
    if (award > 0) await schedule(context, sendBailiff, worldNow, { caseId, culpritId, victimId });
    const params = { ...namesIn(heard), ruling, resource, award };
    await writeLog(context, allianceId, { kind: "trade.ruled", by: clubId, params });
    await notify(context, partiesTo(heard), {
      kind: "caseRuled",
      params: { ...params, judge: bench.club.name },
      href: CASES_PAGE,
    });
    await refreshLaw(context, allianceId, partiesTo(heard));
    context.tell([EVERYONE], refresh, { queries: ["market.reputation"] });
    return {};
  },
});
