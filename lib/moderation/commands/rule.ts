import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { joinHousehold } from "@/lib/fair-play";
import {
  amountInput,
  defineCommand,
  idInput,
  invalid,
  proseInput,
  refuse,
  rowIdInput,
  type Context,
} from "@/lib/platform";
import type { ModerationCase } from "@/lib/platform/generated/client";
import { HOUR } from "@/lib/platform/rules/time";
import { claimCase, loadCase, UNCLAIMED } from "../cases/claims";
import { refreshDesk, requireJudge } from "../cases/moderators";
import { ACCOUNTS_A_RULING, HOURS, REASON } from "../rules/balance";
import { storedEvidence } from "../rules/evidence";
import { FIELDS, isTimed, OUTCOMES } from "../rules/outcomes";
import { enforce, prepareRuling } from "../rulings/effects";
import { record } from "../rulings/record";
import { loadTargets, newRulingId, subjectsFor, type Target } from "../rulings/targets";

const input = z.object({
  caseId: rowIdInput,
  outcome: z.enum(OUTCOMES),
  reason: proseInput(REASON),
  accountIds: z.array(idInput).max(ACCOUNTS_A_RULING).default([]),
  hours: amountInput(HOURS).optional().describe("For mute, tradeBar and suspend"),
  amount: rowIdInput.optional().describe("For takeBack. All that was pushed, if not given"),
  field: z.enum(FIELDS).optional().describe("For rename, with the new `text`"),
  playerId: idInput.optional().describe("For the field playerName: one of the players that were reported"),
  text: z.string().max(2000).optional(),
});

/** Whom the rulings are about. One with nobody is about the case, or about words whose author has gone. */
async function targetsOf(
  context: Context,
  found: ModerationCase,
  { outcome, accountIds }: z.infer<typeof input>,
): Promise<(Target | undefined)[]> {
  if (outcome === "dismiss") {
    if (found.closedAt) throw refuse("moderation.closed");
    return [undefined];
  }
  if (accountIds.some((id) => !found.accountIds.includes(id))) throw invalid("accountIds", "moderation.notInCase");
  const targets = await loadTargets(context.db, accountIds);
  if (targets.length < new Set(accountIds).size) throw refuse("moderation.deleted");
  const isAboutWords = outcome === "rename" || outcome === "takeDown";
  if (targets.length > 1 && (isAboutWords || outcome === "takeBack"))
    throw invalid("accountIds", "moderation.chooseOne");
  if (isAboutWords) return [targets[0]];
  if (targets.length === 0) throw invalid("accountIds", "moderation.chooseSomeone");
  if (outcome !== "household") return targets;
  if (targets.length < 2) throw invalid("accountIds", "moderation.chooseTwo");
  const newcomerIds = await joinHousehold(
    context,
    targets.map(({ accountId }) => accountId),
    found.id,
  );
  if (newcomerIds.length === 0) throw refuse("moderation.alreadyHousehold");
  return targets.filter(({ accountId }) => newcomerIds.includes(accountId));
}

export const rule = defineCommand({
  name: "moderation.rule",
  summary: "Gives an outcome to some of a case's accounts, and closes the case. A closed one can take more",
  access: asModerator,
  input,
  output: z.object({ rulingIds: z.array(z.string()) }),
  subjects: (_moderator, { accountIds }) => subjectsFor(accountIds),
  async run(context, { accountId }, order) {
    const { db, now } = context;
    const { caseId, outcome, reason, hours } = order;
    const found = await loadCase(db, caseId);
    if (found.kind === "appeal") throw refuse("moderation.isAppeal");
    const judge = await requireJudge(context, accountId, found);
    await claimCase(context, found, accountId);
    if (isTimed(outcome) && !hours) throw invalid("hours", "common.required");
    const [evidence, at] = [storedEvidence.parse(found.evidence), new Date(now)];
    const common = { caseId, outcome, reason, at, moderatorId: judge.id, moderatorName: judge.name };
    const until = isTimed(outcome) && hours ? new Date(now + hours * HOUR) : null;
    const rulingIds = [];
    for (const target of await targetsOf(context, found, order)) {
      const details = await prepareRuling(context, order, evidence, target);
      const about = { id: newRulingId(target?.accountId), accountId: target?.accountId, subjectName: target?.name };
      const ruling = await db.ruling.create({ data: { ...common, ...about, until, details, owed: details.amount } });
      if (target) await enforce(context, ruling, target);
      await record(context, ruling, { step: "ruled", judge, reason }, target);
      rulingIds.push(ruling.id);
    }
    await db.moderationCase.updateMany({
      where: { id: caseId },
      data: { ...UNCLAIMED, closedAt: found.closedAt ?? at },
    });
    await refreshDesk(context);
    return { rulingIds };
  },
});
