import type { z } from "zod";
import { forbid, missing, type Db } from "@/lib/platform";
import type { Prisma, ReportVerdict } from "@/lib/platform/generated/client";
import { CASES_SHOWN, REPORT_REASONS, type ReportReason } from "../rules/reports";
import { storedEvidence } from "./file";

interface Member {
  readonly clubId: string;
  readonly allianceId: string;
}

/** All the open reports of one chat message. It doesn't say whose they are, so nobody need fear making one. */
interface ChatCase extends Omit<z.infer<typeof storedEvidence>, "version"> {
  readonly reasons: readonly { reason: ReportReason; count: number }[];
}

function openFor({ clubId, allianceId }: Member): Prisma.ReportWhereInput {
  return { allianceId, verdict: null, authorId: { not: clubId } };
}

export async function countChatCases(db: Db, judge: Member): Promise<number> {
  return (await db.report.groupBy({ by: "messageId", where: openFor(judge) })).length;
}

/** The oldest cases that this officer may judge, which are never about their own messages. */
export async function loadChatCases(db: Db, judge: Member): Promise<ChatCase[]> {
  const where = openFor(judge);
  const firsts = await db.report.groupBy({
    by: "messageId",
    where,
    _min: { id: true },
    orderBy: { messageId: "asc" },
    take: CASES_SHOWN,
  });
  const tallies = await db.report.groupBy({ by: ["messageId", "reason"], where, _count: true });
  const ids = firsts.flatMap(({ _min }) => _min.id ?? []);
  const reports = await db.report.findMany({ where: { id: { in: ids } }, orderBy: { messageId: "asc" } });
  return reports.map(({ messageId, evidence }) => {
    const { message, before } = storedEvidence.parse(evidence);
    const reasons = REPORT_REASONS.flatMap((reason) =>
      tallies
        .filter((tally) => tally.messageId === messageId && tally.reason === reason)
        .map(({ _count }) => ({ reason, count: _count })),
    );
    return { message, before, reasons };
  });
}

/** Closes every open report of a message, and says whose message it was. */
export async function closeChatCase(db: Db, judge: Member, messageId: number, verdict: ReportVerdict): Promise<string> {
  const where = { allianceId: judge.allianceId, messageId, verdict: null };
  const report = await db.report.findFirst({ where });
  if (!report) throw missing("talk.noCase");
  if (report.authorId === judge.clubId) throw forbid("talk.ownCase");
  await db.report.updateMany({ where, data: { verdict, judgeId: judge.clubId } });
  return report.authorId;
}

export function countReportsOf(db: Db, allianceId: string, messageId: number): Promise<number> {
  return db.report.count({ where: { allianceId, messageId, verdict: null } });
}

/** The ids of the messages in an alliance's chat that a club has reported. */
export async function reportedBy(db: Db, { clubId, allianceId }: Member): Promise<Set<number>> {
  const rows = await db.report.findMany({ where: { reporterId: clubId, allianceId }, select: { messageId: true } });
  return new Set(rows.map(({ messageId }) => messageId));
}
