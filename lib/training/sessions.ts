import { refresh, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { loadSquadState, storeSquadState } from "@/lib/squad";
import { loadPlan } from "./plans";
import { assistantPlan } from "./rules/assistant";
import { REPORTS_KEPT } from "./rules/balance";
import { sessionReportSchema, type SessionReport } from "./rules/report";
import { runSession, type Circumstances } from "./rules/session";

interface Evening extends Omit<Circumstances, "random"> {
  /** The career's count of weeks, which never repeats. */
  readonly week: number;
  readonly date: string;
}

/** Holds the session, by the coach's plan or else the assistant's. Asked again, it gives the report and applies nothing. */
export async function holdSession(context: Context, clubId: string, evening: Evening): Promise<SessionReport> {
  const { db } = context;
  const { week, day, date } = evening;
  const held = await db.trainingSession.findUnique({ where: { clubId_week_day: { clubId, week, day } } });
  if (held) return sessionReportSchema.parse(held.report);

  const before = await loadSquadState(db, clubId);
  const plan = (await loadPlan(db, clubId)) ?? assistantPlan(before);
  const { state, report } = runSession(before, plan[day], { ...evening, random: freshRandom() });
  await storeSquadState(db, clubId, state);
  await db.trainingSession.createMany({ data: { clubId, week, day, date, report } });
  await db.trainingSession.deleteMany({ where: { clubId, week: { lte: week - REPORTS_KEPT / 2 } } });
  context.tell([clubId], refresh, { queries: ["squad", "training"] });
  return report;
}
