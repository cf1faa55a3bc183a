import type { Db } from "../db";
import type { Job as JobRow } from "../generated/client";
import { realInstant, type RealInstant } from "../rules/time";
import type { Runtime } from "../runtime";
import { runJob } from "./run";

export async function firstOverdue(db: Db, subjects: readonly string[], by: RealInstant): Promise<JobRow | null> {
  if (subjects.length === 0) return null;
  // Every live move asks this, and written by hand it costs about a third less.
  const [job] = await db.$queryRaw<JobRow[]>`
    SELECT * FROM "Job" WHERE subjects && ${subjects}::text[] AND "dueAt" <= ${new Date(by)} AND "setAsideAt" IS NULL
    ORDER BY "dueAt", id LIMIT 1`;
  return job ?? null;
}

/** Follows a job back through those it waits for, to one that waits for none. */
async function headOfLine(db: Db, job: JobRow): Promise<JobRow> {
  const first = await firstOverdue(db, job.subjects, realInstant(job.dueAt));
  return first && first.id !== job.id ? headOfLine(db, first) : job;
}

/** Runs the subjects' overdue jobs, so that a command meets the world as it should be however late the worker is. */
export async function catchUp(runtime: Runtime, subjects: readonly string[]): Promise<void> {
  const now = runtime.clock.now();
  let overdue: JobRow | null;
  while ((overdue = await firstOverdue(runtime.db, subjects, now))) {
    await runJob(runtime, await headOfLine(runtime.db, overdue), "wait");
  }
}
