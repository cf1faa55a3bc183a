import { z } from "zod";
import { loadRoster, memberOf, memberWhoMay, ownAlliance, writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import { defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { judgeOf } from "../cases";
import { LAW_PAGE, refreshLaw } from "../laws";

export const appointJudge = defineCommand({
  name: "law.appointJudge",
  summary: "Makes a member of any rank the judge. Nobody picks a judge while a party to an open case",
  access: memberWhoMay("setTradeLaw"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId: by }, { clubId }) {
    const { db } = context;
    const { club } = memberOf(await loadRoster(db, allianceId), clubId);
    if ((await judgeOf(db, allianceId)) === clubId) throw refuse("law.sameJudge");
    const ownCases = { allianceId, status: "open" as const, OR: [{ culpritId: by }, { victimId: by }] };
    if (await db.tradeCase.count({ where: ownCases })) throw refuse("law.pickingOwnJudge");
    await db.tradeJudge.upsert({ where: { allianceId }, create: { allianceId, clubId }, update: { clubId } });
    await writeLog(context, allianceId, { kind: "trade.judgeAppointed", by, params: { club: club.name } });
    await notify(context, clubId === by ? [] : [clubId], { kind: "madeJudge", params: {}, href: LAW_PAGE });
    await refreshLaw(context, allianceId);
    return {};
  },
});
