import { z } from "zod";
import { memberIdsOf, memberWhoMay, ownAlliance, writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import { defineCommand, nothing, refuse, schedule } from "@/lib/platform";
import { after, HOUR } from "@/lib/platform/rules/time";
import { LAW_NOTICE } from "../../rules/law/balance";
import { lawAt, LAWS } from "../../rules/law/laws";
import { proclaim } from "../jobs/proclaim";
import { enactmentsOf, LAW_PAGE, refreshLaw } from "../laws";

export const setLaw = defineCommand({
  name: "law.set",
  summary: `Gives ${LAW_NOTICE / HOUR} hours' notice of a new trade law. Naming the law in force calls a change off`,
  access: memberWhoMay("setTradeLaw"),
  input: z.object({ law: z.enum(LAWS) }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { law }) {
    const { db, worldNow } = context;
    const enactments = await enactmentsOf(db, allianceId);
    if (law === lawAt(enactments, Infinity)) throw refuse("law.sameLaw");
    await db.tradeLaw.deleteMany({ where: { allianceId, from: { gt: worldNow } } });
    const isChange = law !== lawAt(enactments, worldNow);
    if (isChange) {
      const from = after(worldNow, LAW_NOTICE);
      const { id } = await db.tradeLaw.create({ data: { allianceId, law, from } });
      await schedule(context, proclaim, from, { allianceId, enactmentId: id });
    }
    await writeLog(context, allianceId, {
      kind: isChange ? "trade.announced" : "trade.calledOff",
      by: clubId,
      params: { law },
    });
    const others = (await memberIdsOf(db, allianceId)).filter((id) => id !== clubId);
    await notify(context, others, {
      kind: isChange ? "lawAnnounced" : "lawCalledOff",
      params: { law },
      href: LAW_PAGE,
    });
    await refreshLaw(context, allianceId);
    return {};
  },
});
