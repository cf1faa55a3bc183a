import { z } from "zod";
import { allianceSubject, memberIdsOf, writeLog } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import { defineJob } from "@/lib/platform";
import { LAW_PAGE, refreshLaw } from "../laws";

/** A law holds from its time whether or not this has run. This only says so. */
export const proclaim = defineJob({
  name: "law.proclaim",
  clock: "world",
  payload: z.object({ allianceId: z.string(), enactmentId: z.int() }),
  subjects: ({ allianceId }) => [allianceSubject(allianceId)],
  async run(context, { allianceId, enactmentId }) {
    const enactment = await context.db.tradeLaw.findUnique({ where: { id: enactmentId } });
    if (!enactment) return;
    const params = { law: enactment.law };
    await writeLog(context, allianceId, { kind: "trade.inForce", params });
    await notify(context, await memberIdsOf(context.db, allianceId), { kind: "lawInForce", params, href: LAW_PAGE });
    await refreshLaw(context, allianceId);
  },
});
