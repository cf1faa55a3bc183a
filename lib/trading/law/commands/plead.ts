import { z } from "zod";
import { requireVoice } from "@/lib/clubs";
import { anyClub, defineCommand, forbid, lineInput, nothing, refuse, rowIdInput } from "@/lib/platform";
import { STATEMENT_LENGTH } from "../../rules/law/balance";
import { loadCase, partiesTo } from "../cases";
import { refreshLaw } from "../laws";

export const plead = defineCommand({
  name: "law.plead",
  summary: "Gives the accused's side of an open case, once",
  access: anyClub,
  input: z.object({ caseId: rowIdInput, text: lineInput({ ...STATEMENT_LENGTH, min: 1 }) }),
  output: nothing,
  subjects: () => [],
  async run(context, { clubId }, { caseId, text }) {
    await requireVoice(context, clubId, text);
    const heard = await loadCase(context.db, caseId);
    if (heard.culpritId !== clubId) throw forbid("law.notAccused");
    const where = { id: caseId, status: "open", plea: null } as const;
    const { count } = await context.db.tradeCase.updateMany({ where, data: { plea: text } });
    if (count === 0) throw refuse(heard.plea === null ? "law.caseClosed" : "law.pleaded");
    await refreshLaw(context, heard.allianceId, partiesTo(heard));
    return {};
  },
});
