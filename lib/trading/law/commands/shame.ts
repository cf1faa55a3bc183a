import { z } from "zod";
import { writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, rowIdInput } from "@/lib/platform";
import { COMPLAINT_LIFE, SHAMES_TO_BAR } from "../../rules/law/balance";
import { barFromHandshakes } from "../bars";
import { CASES_PAGE } from "../cases";
import { grievanceIn, tradeSubjects } from "../complaints";
import { LAW_PAGE, refreshLaw } from "../laws";

export const shame = defineCommand({
  name: "law.shame",
  summary: `Shames the member who wronged the caller in a trade. Shame from ${SHAMES_TO_BAR} different members bars him from handshakes`,
  access: anyClub,
  input: z.object({ tradeId: rowIdInput }),
  output: z.object({ barred: z.boolean() }),
  subjects: tradeSubjects,
  async run(context, { clubId: victimId }, { tradeId }) {
    const { db, worldNow } = context;
    const { roster, culpritId, names } = await grievanceIn(context, tradeId, victimId, "shame");
    const allianceId = roster.id;
    await db.tradeShame.createMany({ data: { tradeId, allianceId, culpritId, victimId, worldAt: worldNow } });
    const standing = { allianceId, culpritId, spent: false, worldAt: { gt: worldNow - COMPLAINT_LIFE } };
    const barred = (await db.tradeShame.groupBy({ by: ["victimId"], where: standing })).length >= SHAMES_TO_BAR;
    await writeLog(context, allianceId, {
      kind: barred ? "trade.barred" : "trade.shamed",
      by: victimId,
      params: names,
    });
    if (barred) {
      await db.tradeShame.updateMany({ where: standing, data: { spent: true } });
      await barFromHandshakes(context, culpritId);
      const others = roster.members.map(({ clubId }) => clubId).filter((id) => id !== culpritId && id !== victimId);
      await notify(context, others, { kind: "memberBarred", params: names, href: LAW_PAGE });
    }
    await notify(context, [culpritId], {
      kind: barred ? "youAreBarred" : "youWereShamed",
      params: names,
      href: CASES_PAGE,
    });
    await refreshLaw(context, allianceId, [culpritId, victimId]);
    return { barred };
  },
});
