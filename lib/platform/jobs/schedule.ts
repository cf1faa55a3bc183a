import type { Context } from "../context";
import { worldInstant } from "../rules/time";
import { toReal } from "../rules/timeline";
import type { ClockName, InstantOn, Job } from "./define";

/** Schedules the job once for each entry, in one statement. */
export async function scheduleEach<Clock extends ClockName, Payload extends object>(
  { db, runtime }: Context,
  job: Job<Clock, Payload>,
  entries: readonly { readonly dueAt: InstantOn<NoInfer<Clock>>; readonly payload: NoInfer<Payload> }[],
): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map(({ dueAt, payload }) => {
    const world = job.clock === "world" ? worldInstant(dueAt) : null;
    const due = new Date(world === null ? dueAt : toReal(runtime.timeline, world));
    return { payload, subjects: job.subjects(payload), due, world };
  });
  // By hand, because `createMany` is slow when there is a job for every club.
  await db.$write`
    INSERT INTO "Job" (name, payload, subjects, "dueAt", "worldDueAt")
    SELECT ${job.name}, payload, subjects, due, world
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS job(payload jsonb, subjects text[], due timestamptz, world float8)`;
}

/** Schedules the job once for each payload, all for one time. */
export function schedule<Clock extends ClockName, Payload extends object>(
  context: Context,
  job: Job<Clock, Payload>,
  dueAt: InstantOn<NoInfer<Clock>>,
  ...payloads: NoInfer<Payload>[]
): Promise<void> {
  return scheduleEach(
    context,
    job,
    payloads.map((payload) => ({ dueAt, payload })),
  );
}

/** Drops every run of a job that is due after a real time. */
export async function unscheduleAfter(
  { db }: Context,
  { name }: { readonly name: string },
  latest: number,
): Promise<void> {
  await db.job.deleteMany({ where: { name, dueAt: { gt: new Date(latest) } } });
}
