import { z } from "zod";
import { writeLog } from "@/lib/alliances";
import { requireVoice } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, lineInput, rowIdInput, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { CASES_KEPT_FOR, COMPLAINT_LIFE, STATEMENT_LENGTH } from "../../rules/law/balance";
import { benchFor } from "../../rules/law/laws";
import { CASES_PAGE, judgeOf } from "../cases";
import { grievanceIn, tradeSubjects } from "../complaints";
import { lapseCase } from "../jobs/lapse-case";
import { LAW_PAGE, refreshLaw } from "../laws";

export const accuse = defineCommand({
  name: "law.accuse",
  summary: "Brings the member who wronged the caller in a trade before the judge, even if he has since left",
  access: anyClub,
  input: z.object({ tradeId: rowIdInput, text: lineInput(STATEMENT_LENGTH).default("") }),
  output: z.object({ caseId: z.int() }),
  subjects: tradeSubjects,
  async run(context, { clubId: victimId }, { tradeId, text }) {
    await requireVoice(context, victimId, text);
    const { db, now, worldNow } = context;
    const { roster, names, ...facts } = await grievanceIn(context, tradeId, victimId, "judge");
    const [allianceId, lapsesAt] = [roster.id, after(worldNow, COMPLAINT_LIFE)];
    await db.tradeCase.deleteMany({ where: { owed: 0, lapsesAt: { lt: worldNow - CASES_KEPT_FOR } } });
    const filed = await db.tradeCase.create({
      data: {
        ...facts,
        tradeId,
        victimId,
        allianceId,
        allianceName: roster.name,
        accusation: text,
        at: new Date(now),
        lapsesAt,
      },
    });
    await schedule(context, lapseCase, lapsesAt, { allianceId, caseId: filed.id });
    await writeLog(context, allianceId, { kind: "trade.accused", by: victimId, params: names });
    const bench = benchFor(filed, roster.members, await judgeOf(db, allianceId));
    await notify(context, [filed.culpritId], { kind: "youWereAccused", params: names, href: CASES_PAGE });
    await notify(context, bench ? [bench.clubId] : [], { kind: "caseToHear", params: names, href: LAW_PAGE });
    await refreshLaw(context, allianceId, [filed.culpritId, victimId]);
    return { caseId: filed.id };
  },
});
