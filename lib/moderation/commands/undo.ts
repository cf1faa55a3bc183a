import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { defineCommand, idInput, nothing, proseInput, refuse } from "@/lib/platform";
import { loadCase } from "../cases/claims";
import { requireJudge } from "../cases/moderators";
import { REASON } from "../rules/balance";
import { loadRuling, settleRuling } from "../rulings/record";
import { rulingSubjects } from "../rulings/targets";

export const undo = defineCommand({
  name: "moderation.undo",
  summary: "Undoes a ruling. A case with none left standing goes back in the queue",
  access: asModerator,
  input: z.object({ rulingId: idInput, reason: proseInput(REASON) }),
  output: nothing,
  subjects: rulingSubjects,
  async run(context, { accountId }, { rulingId, reason }) {
    const { db } = context;
    const ruling = await loadRuling(db, rulingId);
    const judge = await requireJudge(context, accountId, await loadCase(db, ruling.caseId));
    if (ruling.undoneAt) throw refuse("moderation.undone");
    await settleRuling(context, ruling, { step: "undone", judge, reason });
    await db.moderationCase.updateMany({
      where: { id: ruling.caseId, rulings: { none: { undoneAt: null } } },
      data: { closedAt: null },
    });
    return {};
  },
});
