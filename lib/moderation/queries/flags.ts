import { createTranslator } from "use-intl/core";
import { asModerator } from "@/lib/accounts";
import { reasonSchema } from "@/lib/fair-play/rules/scoring/reasons";
import { defineQuery, nothing } from "@/lib/platform";
import { MESSAGES } from "@/messages";
import { loadJudge } from "../cases/moderators";
import { KEPT, SHOWN } from "../rules/balance";
import { storedHeadline } from "../rules/evidence";
import { reasonValues } from "../rules/reason-values";

export const flags = defineQuery({
  name: "moderation.flags",
  summary:
    "The open multi-account flags, most urgent first: each cluster with its best pair's score and reasons, in English",
  access: asModerator,
  input: nothing,
  async run(reader, { accountId }) {
    const judgeOf = await loadJudge(reader, accountId);
    const cases = await reader.db.moderationCase.findMany({
      where: { kind: "flag", closedAt: null },
      orderBy: [{ urgency: "desc" }, { id: "asc" }],
      omit: { evidence: true },
      include: { pairs: { orderBy: [{ score: "desc" }, { firstId: "asc" }, { secondId: "asc" }], take: KEPT.pairs } },
      take: SHOWN.flags,
    });
    const t = createTranslator({ locale: "en", messages: MESSAGES.en, namespace: "moderation.reasons" });
    const flags = cases.flatMap((found) => {
      const { people } = storedHeadline.parse(found.headline);
      const pairs = found.pairs.map(({ firstId, secondId, score, reasons }) => ({
        accountIds: [firstId, secondId],
        score,
        reasons: reasonSchema
          .array()
          .parse(reasons)
          .map((reason) => t(`${reason.kind}.text`, reasonValues(reason, { firstId, secondId }, people))),
      }));
      const [best] = pairs;
      if (!best || !judgeOf(found).mayAct) return [];
      return { ...best, accountIds: found.accountIds, caseId: found.id, urgency: found.urgency, pairs };
    });
    return { flags };
  },
});
