import type { Subject } from "../locks";
import { SECOND } from "../rules/time";
import type { Runtime } from "../runtime";
import { catchUp } from "./catch-up";

/** A worker that keeps up is never this late. */
const BEHIND_AFTER = 5 * SECOND;
const ANSWER_HOLDS_FOR = SECOND;

const answers = new WeakMap<Runtime, { readonly askedAt: number; readonly isBehind: boolean }>();

async function isWorkerBehind(runtime: Runtime): Promise<boolean> {
  const [now, last] = [runtime.clock.now(), answers.get(runtime)];
  if (last && Math.abs(now - last.askedAt) < ANSWER_HOLDS_FOR) return last.isBehind;
  const late = await runtime.db.$queryRaw<unknown[]>`
    SELECT 1 AS late FROM "Job" WHERE "dueAt" <= ${new Date(now - BEHIND_AFTER)} AND "setAsideAt" IS NULL
    ORDER BY "dueAt" LIMIT 1`;
  answers.set(runtime, { askedAt: now, isBehind: late.length > 0 });
  return late.length > 0;
}

/**
 * In a backlog, somebody else's overdue job may have yet to schedule one for these subjects, due in the past. Those
 * jobs run first, in time order with the subjects' own, or the command would get in ahead of it.
 */
export async function catchUpUpstream(runtime: Runtime, subjects: readonly Subject[]): Promise<void> {
  if (subjects.length === 0 || !(await isWorkerBehind(runtime))) return;
  const upstream = await runtime.game.upstreamOf(runtime.db, subjects);
  if (upstream.length > 0) await catchUp(runtime, [...subjects, ...upstream]);
}
