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

/** More reports make an open case more urgent. They are no new evidence, so they reopen none. */
export async function addReport(context: Context, { kind, key, evidence, ...report }: Complaint): Promise<void> {
  const { db } = context;
  const columns = columnsOf(storedEvidence.parse({ version: 1, ...evidence }));
  await db.moderationCase.createMany({
    data: { ...columns, kind, key, urgency: 0, openedAt: report.at },
    skipDuplicates: true,
  });
  const { id: caseId } = await db.moderationCase.findUniqueOrThrow({ where: { key }, select: { id: true } });
  await db.caseReport.createMany({ data: { ...report, caseId }, skipDuplicates: true });
  const reasons = (await db.caseReport.findMany({ where: { caseId } })).map(({ reason }) => reason as ReportReason);
  await db.moderationCase.updateMany({ where: { id: caseId }, data: { urgency: reportUrgency(reasons) } });
  await refreshDesk(context);
}

export async function addMessageReport(context: Context, report: Report): Promise<void> {
  const { place, messageId, authorId, reporterId, reason, at } = report;
  const people = await loadPeople(context.db, { club: { id: authorId } });
  const evidence = { people, quote: { place, ...storedQuote.parse(report.evidence) } };
  await addReport(context, { kind: "message", key: `${place} ${messageId}`, evidence, reporterId, reason, at });
}
