import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineJob, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { COLLECT_EVERY } from "../../rules/law/balance";
import { PARTIES } from "../cases";
import { collectDebt } from "../debts";

/** He calls as soon as the judge has ruled, and again until the debt is paid. He asks nobody's alliance. */
export const sendBailiff = defineJob({
  name: "law.sendBailiff",
  clock: "world",
  payload: z.object({ caseId: z.int(), culpritId: z.string(), victimId: z.string() }),
  subjects: ({ culpritId, victimId }) => [clubSubject(culpritId), clubSubject(victimId)],
  async run(context, errand): Promise<void> {
    const debt = await context.db.tradeCase.findUnique({ where: { id: errand.caseId }, include: PARTIES });
    if (!debt || debt.owed === 0) return;
    const paid = await collectDebt(context, debt);
    if (paid < debt.owed) await schedule(context, sendBailiff, after(context.worldNow, COLLECT_EVERY), errand);
  },
});
