import { retryOnConflict } from "../conflict";
import { reader, withContext, type Reader } from "../context";
import type { Db } from "../db";
import type { Job as JobRow } from "../generated/client";
import { lockSubjects, tryLockSubjects } from "../locks";
import { outageOf } from "../outage";
import { realInstant, SECOND, worldInstant } from "../rules/time";
import type { Runtime } from "../runtime";

const MAX_ATTEMPTS = 5;
const FIRST_RETRY_AFTER = SECOND;

/** Deleting the row is the claim: it commits with the job's effect, or neither does. */
async function claim(db: Db, row: JobRow): Promise<boolean> {
  const deleted = await db.$executeRaw`
    DELETE FROM "Job" job
    WHERE id = ${row.id} AND "setAsideAt" IS NULL AND NOT EXISTS (
      SELECT FROM "Job" earlier
      WHERE earlier.subjects && job.subjects AND earlier."setAsideAt" IS NULL
        AND (earlier."dueAt", earlier.id) < (job."dueAt", job.id))`;
  return deleted === 1;
}

function asOfDueTime(runtime: Runtime, db: Db, row: JobRow): Reader {
  const due = reader(runtime, db, realInstant(row.dueAt));
  return { ...due, worldNow: worldInstant(row.worldDueAt ?? due.worldNow) };
}

async function attempt(runtime: Runtime, row: JobRow, whenBusy: "skip" | "wait"): Promise<boolean> {
  const job = runtime.game.jobs.find(({ name }) => name === row.name);
  if (!job) throw new Error(`No job is named ${row.name}`);
  const payload = job.payload.parse(row.payload);
  const prepared = await job.prepare?.(asOfDueTime(runtime, runtime.db, row), payload);
  return runtime.db.$transaction(async (db) => {
    if (whenBusy === "wait") await lockSubjects(db, row.subjects);
    else if (!(await tryLockSubjects(db, row.subjects))) return false;
    if (!(await claim(db, row))) return false;
    await withContext(runtime, asOfDueTime(runtime, db, row), (context) => job.run(context, payload, prepared));
    return true;
  });
}

async function recordFailure(runtime: Runtime, row: JobRow, err: unknown): Promise<void> {
  const now = runtime.clock.now();
  const attempts = row.attempts + 1;
  const setAside = attempts >= MAX_ATTEMPTS;
  runtime.log.error({ err, job: row.name, id: String(row.id), attempts }, setAside ? "job set aside" : "job failed");
  await runtime.db.job.updateMany({
    where: { id: row.id, attempts: row.attempts },
    data: {
      attempts,
      lastError: String(err),
      retryAt: new Date(now + FIRST_RETRY_AFTER * 2 ** row.attempts),
      setAsideAt: setAside ? new Date(now) : null,
    },
  });
}

/** Says whether the job was carried out here. A worker skips one whose subjects are busy; a command waits for it. */
export async function runJob(runtime: Runtime, row: JobRow, whenBusy: "skip" | "wait"): Promise<boolean> {
  try {
    return await retryOnConflict(() => attempt(runtime, row, whenBusy));
  } catch (error) {
    // It is no fault of the job's, and must not use up its attempts.
    if (outageOf(error)) throw error;
    await recordFailure(runtime, row, error);
    return false;
  }
}
