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
  await db.job.createMany({
    data: payloads.map((payload) => ({
      name: job.name,
      payload,
      subjects: [...job.subjects(payload)],
      dueAt: new Date(worldDueAt === null ? dueAt : toReal(runtime.timeline, worldDueAt)),
      worldDueAt,
    })),
  });
}
