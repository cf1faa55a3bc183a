import { storedEvidence as storedQuote } from "@/lib/fair-play";
import type { ReportReason } from "@/lib/fair-play/rules/reports";
import type { Context } from "@/lib/platform";
import type { CaseKind, Report } from "@/lib/platform/generated/client";
import { storedEvidence, type Evidence } from "../rules/evidence";
import { reportUrgency } from "../rules/urgency";
import { refreshDesk } from "./moderators";
import { columnsOf, loadPeople } from "./people";

interface Complaint {
  readonly kind: CaseKind;
  /** The same for every report of the same words. */
  readonly key: string;
  readonly evidence: Partial<Evidence>;
  readonly reporterId: string;
  readonly reason: string;
  readonly at: Date;
}

/** More reports make an open case more urgent. They reopen a closed one only if its words were replaced and are back. */
export async function addReport(context: Context, { kind, key, evidence, ...report }: Complaint): Promise<void> {
  const { db } = context;
  const columns = columnsOf(storedEvidence.parse({ version: 1, ...evidence }));
  await db.moderationCase.createMany({
    data: { ...columns, kind, key, urgency: 0, openedAt: report.at },
    skipDuplicates: true,
  });
  const {
    id: caseId,
    closedAt,
    rulings,
  } = await db.moderationCase.findUniqueOrThrow({
    where: { key },
    select: { id: true, closedAt: true, rulings: { where: { outcome: "rename", undoneAt: null } } },
  });
  // A ruling from before the case last closed has been overtaken: a moderator saw the words return, and let them stand.
  const areBack = closedAt !== null && rulings.some(({ at }) => at >= closedAt);
  await db.caseReport.createMany({ data: { ...report, caseId }, skipDuplicates: true });
  const reasons = (await db.caseReport.findMany({ where: { caseId } })).map(({ reason }) => reason as ReportReason);
  await db.moderationCase.updateMany({
    where: { id: caseId },
    data: { urgency: reportUrgency(reasons), ...(areBack && { ...columns, closedAt: null }) },
  });
  await refreshDesk(context);
}

export async function addMessageReport(context: Context, report: Report): Promise<void> {
  const { place, messageId, authorId, reporterId, reason, at } = report;
  const people = await loadPeople(context.db, { club: { id: authorId } });
  const evidence = { people, quote: { place, ...storedQuote.parse(report.evidence) } };
  await addReport(context, { kind: "message", key: `${place} ${messageId}`, evidence, reporterId, reason, at });
}
