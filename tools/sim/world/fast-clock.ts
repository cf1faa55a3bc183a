import type { Context, Db, Runtime } from "@/lib/platform";
import { reader } from "@/lib/platform/context";
import type { Job } from "@/lib/platform/generated/client";
import { HOUR, realInstant, worldInstant } from "@/lib/platform/rules/time";

/** Many more, and the rows that they rewrite would pile up unvacuumed. */
const JOBS_A_TRANSACTION = 40;

async function carryOut(runtime: Runtime, db: Db, { name, payload, dueAt, worldDueAt }: Job): Promise<void> {
  const job = runtime.game.jobs.find((one) => one.name === name);
  if (!job) throw new Error(`No job is named ${name}`);
  const due = reader(runtime, db, realInstant(dueAt));
  const context: Context = {
    ...due,
    worldNow: worldInstant(worldDueAt ?? due.worldNow),
    tell: () => undefined,
    atomically: (work) => work(context),
  };
  try {
    const parsed = job.payload.parse(payload);
    await job.run(context, parsed, await job.prepare?.(context, parsed));
  } catch (cause) {
    throw new Error(`The job ${name} failed, with ${JSON.stringify(payload)}`, { cause });
  }
}

/**
 * Moves a clock that stands still from one job to the next, so that days pass in seconds and no job runs late. They run
 * in the worker's order. With one process and no browser, they need neither its locks nor their news.
 */
export async function runUntil(runtime: Runtime, end: number, passTo: (time: number) => void): Promise<void> {
  async function runSome(db: Db): Promise<boolean> {
    for (let count = 0; count < JOBS_A_TRANSACTION; count++) {
      const [row] = await db.$queryRaw<Job[]>`
        DELETE FROM "Job" WHERE id = (SELECT id FROM "Job" WHERE "dueAt" <= ${new Date(end)} ORDER BY "dueAt", id LIMIT 1)
        RETURNING name, payload, "dueAt", "worldDueAt"`;
      if (!row) return false;
      passTo(+row.dueAt);
      await carryOut(runtime, db, row);
    }
    return true;
  }
  while (await runtime.db.$transaction(runSome, { timeout: HOUR }));
  passTo(end);
}
