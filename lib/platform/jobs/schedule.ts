import type { Context } from "../context";
import { worldInstant } from "../rules/time";
import { toReal } from "../rules/timeline";
import type { ClockName, InstantOn, Job } from "./define";

/** Schedules the job once for each payload, in one statement. */
export async function schedule<Clock extends ClockName, Payload extends object>(
  { db, runtime }: Context,
  job: Job<Clock, Payload>,
  dueAt: InstantOn<NoInfer<Clock>>,
  ...payloads: NoInfer<Payload>[]
): Promise<void> {
  if (payloads.length === 0) return;
  const worldDueAt = job.clock === "world" ? worldInstant(dueAt) : null;
  const due = new Date(worldDueAt === null ? dueAt : toReal(runtime.timeline, worldDueAt));
  const rows = payloads.map((payload) => ({ payload, subjects: job.subjects(payload) }));
  // By hand, because `createMany` is slow when there is a job for every club.
  await db.$executeRaw`
    INSERT INTO "Job" (name, payload, subjects, "dueAt", "worldDueAt")
    SELECT ${job.name}, payload, subjects, ${due}, ${worldDueAt}::float8
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS job(payload jsonb, subjects text[])`;
}
