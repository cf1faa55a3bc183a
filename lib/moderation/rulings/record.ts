import { notify } from "@/lib/inbox";
import { missing, refresh, type Context, type Db } from "@/lib/platform";
import type { Ruling } from "@/lib/platform/generated/client";
import { HOUR } from "@/lib/platform/rules/time";
import { UNCLAIMED } from "../cases/claims";
import { refreshDesk, type Judge } from "../cases/moderators";
import { storedDetails } from "../rules/details";
import type { LogStep } from "../rules/outcomes";
import { reverse } from "./effects";
import { loadTargets, type Target } from "./targets";

const NOTICES = {
  ruled: "ruling",
  undone: "rulingUndone",
  appealGranted: "appealGranted",
  appealRefused: "appealRefused",
} as const;

export const appealKey = (rulingId: string): string => `appeal ${rulingId}`;

export async function loadRuling(db: Db, id: string): Promise<Ruling> {
  const ruling = await db.ruling.findUnique({ where: { id } });
  if (!ruling) throw missing("moderation.unknownRuling");
  return ruling;
}

interface Step {
  readonly step: LogStep;
  readonly judge: Judge;
  readonly reason: string;
}

/** Enters a step in the log, and tells the person it is about. */
export async function record(
  context: Context,
  ruling: Ruling,
  { step, judge, reason }: Step,
  target?: Target,
): Promise<void> {
  const { caseId, outcome, subjectName, until, at } = ruling;
  const by = { moderatorId: judge.id, moderatorName: judge.name, interest: judge.interest };
  await context.db.moderationLog.createMany({
    data: { caseId, outcome, subjectName, until, step, reason, ...by, at: new Date(context.now) },
  });
  if (!target) return;
  context.tell([target.accountId], refresh, { queries: ["moderation.standing"] });
  const { amount = 0 } = storedDetails.parse(ruling.details);
  const hours = until ? (+until - +at) / HOUR : 0;
  const params = { outcome, reason, amount, hours, days: hours % 24 === 0 ? hours / 24 : 0 };
  const kind = NOTICES[step];
  await notify(context, target.clubId ? [target.clubId] : [], { kind, params, href: "/standing" });
}

/** Ends a ruling's story: it is undone, or its appeal is refused. An undoing grants the appeal that was waiting. */
export async function settleRuling(context: Context, ruling: Ruling, step: Step): Promise<void> {
  const { db, now } = context;
  const [target] = await loadTargets(db, ruling.accountId ? [ruling.accountId] : []);
  const stands = step.step === "appealRefused";
  const verdict = ruling.verdict ?? (ruling.appeal === null ? null : stands ? "refused" : "granted");
  await db.ruling.updateMany({
    where: { id: ruling.id },
    data: { verdict, answer: step.reason, ...(!stands && { undoneAt: new Date(now), owed: 0 }) },
  });
  if (!stands) await reverse(context, ruling, target);
  await db.moderationCase.updateMany({
    where: { key: appealKey(ruling.id), closedAt: null },
    data: { ...UNCLAIMED, closedAt: new Date(now) },
  });
  await record(context, ruling, step, target);
  await refreshDesk(context);
}
