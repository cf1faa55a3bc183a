import type { Context } from "../context";
import type { Runtime } from "../runtime";
import { transact } from "../transact";
import type { ClockName, InstantOn, Job } from "./define";
import { schedule } from "./schedule";

/** Starts a job that schedules its own next run, unless one is waiting. It also mends a chain that was set aside. */
export function keepGoing<Clock extends ClockName>(
  runtime: Runtime,
  job: Job<Clock, Record<string, never>>,
  firstDue: (context: Context) => InstantOn<NoInfer<Clock>> | Promise<InstantOn<NoInfer<Clock>>>,
): Promise<void> {
  return transact(runtime, job.subjects({}), async (context) => {
    if (await context.db.job.count({ where: { name: job.name, setAsideAt: null } })) return;
    await schedule(context, job, await firstDue(context), {});
  });
}
