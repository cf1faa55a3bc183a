import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, refuse, rowIdInput } from "@/lib/platform";
import { loadCase } from "../cases";
import { collectDebt } from "../debts";

export const payDebt = defineCommand({
  name: "law.payDebt",
  summary: "Pays as much of a debt as the caller can, without waiting for the bailiff",
  access: anyClub,
  input: z.object({ caseId: rowIdInput, creditorId: idInput }),
  output: z.object({ paid: z.int() }),
  subjects: ({ clubId }, { creditorId }) => [clubSubject(clubId), clubSubject(creditorId)],
  async run(context, { clubId }, { caseId, creditorId }) {
    const debt = await loadCase(context.db, caseId);
    if (debt.culpritId !== clubId || debt.victimId !== creditorId || debt.owed === 0) throw refuse("law.noDebt");
    const paid = await collectDebt(context, debt);
    if (paid === 0) throw refuse("law.cannotPay", { resource: debt.resource });
    return { paid };
  },
});
