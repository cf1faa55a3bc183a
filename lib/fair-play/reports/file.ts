import { z } from "zod";
import { defineEvent, emit, keepPace, rowIdInput, type Context, type Db } from "@/lib/platform";
import type { Report } from "@/lib/platform/generated/client";
import type { RealInstant } from "@/lib/platform/rules/time";
import { quoteSchema, type Line } from "../rules/quote";
import { REPORT_RATE, REPORT_REASONS, REPORTS_KEPT_FOR } from "../rules/reports";

export const reportInput = z.object({ messageId: rowIdInput, reason: z.enum(REPORT_REASONS) });

/** A report has been stored. */
export const reportFiled = defineEvent<Report>("fairPlay.reportFiled");

export const storedEvidence = quoteSchema.extend({ version: z.literal(1) });

interface Said {
  readonly id: number;
  readonly club: { readonly id: string; readonly name: string };
  readonly text: string;
  readonly at: Date;
}

interface Complaint {
  readonly reporterId: string;
  /** The alliance in whose chat it was said. None for a direct message. */
  readonly allianceId?: string;
  readonly reason: z.infer<typeof reportInput>["reason"];
  readonly message: Said;
  readonly before: readonly Said[];
}

const copy = ({ id, club, text, at }: Said): Line => ({ id, author: club.name, text, at: +at });

/** Stores a report with a copy of what was said. A club's second report of one message changes nothing. */
export async function fileReport(context: Context, { message, before, ...report }: Complaint): Promise<boolean> {
  const { db, now } = context;
  const { reporterId, allianceId } = report;
  const key = { reporterId, place: allianceId ? "chat" : "mail", messageId: message.id } as const;
  if (await db.report.count({ where: key })) return false;
  const filed = await db.report.findFirst({
    where: { reporterId },
    orderBy: { at: "desc" },
    skip: REPORT_RATE.max - 1,
  });
  keepPace(REPORT_RATE, filed?.at, now, "talk.tooManyReports");
  const evidence = { version: 1, message: copy(message), before: before.map(copy) };
  const data = { ...report, ...key, authorId: message.club.id, evidence, at: new Date(now) };
  await emit(context, reportFiled, await db.report.create({ data }));
  return true;
}

export async function forgetOldReports(db: Db, now: RealInstant): Promise<void> {
  await db.report.deleteMany({ where: { at: { lt: new Date(now - REPORTS_KEPT_FOR) } } });
}
