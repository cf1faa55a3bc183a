import type { Context } from "../context";
import { worldInstant } from "../rules/time";
import { toReal } from "../rules/timeline";
import type { ClockName, InstantOn, Job } from "./define";

export async function schedule<Clock extends ClockName, Payload extends object>(
  { db, runtime }: Context,
  job: Job<Clock, Payload>,
  dueAt: InstantOn<NoInfer<Clock>>,
  payload: NoInfer<Payload>,
): Promise<void> {
  const worldDueAt = job.clock === "world" ? worldInstant(dueAt) : null;
  await db.job.createMany({
    data: {
      name: job.name,
      payload,
      subjects: [...job.subjects(payload)],
      dueAt: new Date(worldDueAt === null ? dueAt : toReal(runtime.timeline, worldDueAt)),
      worldDueAt,
    },
  });
}
