import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { DESK } from "@/lib/fair-play";
import { defineCommand, nothing, refuse, rowIdInput } from "@/lib/platform";
import { claimCase, loadCase, UNCLAIMED } from "../cases/claims";
import { matterOf } from "../cases/matter";
import { refreshDesk, requireJudge } from "../cases/moderators";

const ON_A_CASE = {
  access: asModerator,
  input: z.object({ caseId: rowIdInput }),
  output: nothing,
  subjects: () => [DESK],
} as const;

export const claim = defineCommand({
  ...ON_A_CASE,
  name: "moderation.claim",
  summary: "Takes an open case for half an hour, so that no other moderator works it",
  async run(context, { accountId }, { caseId }) {
    const found = await loadCase(context.db, caseId);
    await requireJudge(context, accountId, matterOf(found));
    if (found.closedAt) throw refuse("moderation.closed");
    await claimCase(context, found, accountId);
    await refreshDesk(context);
    return {};
  },
});

export const release = defineCommand({
  ...ON_A_CASE,
  name: "moderation.release",
  summary: "Puts a case that the caller holds back in the queue",
  async run(context, { accountId }, { caseId }) {
    await context.db.moderationCase.updateMany({ where: { id: caseId, claimedById: accountId }, data: UNCLAIMED });
    await refreshDesk(context);
    return {};
  },
});
