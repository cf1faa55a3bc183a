import type { Context, Reader } from "../context";

const MOST_LISTED = 100;

export interface QueueHealth {
  readonly overdue: number;
  /** How long the oldest overdue job has been due. */
  readonly delayMs: number;
  readonly failed: number;
}

export async function queueHealth({ db, now }: Reader): Promise<QueueHealth> {
  const [{ oldest, ...counts }] = await db.$queryRaw<[{ failed: number; overdue: number; oldest: Date | null }]>`
    SELECT count(*)::int AS overdue, min("dueAt") AS oldest,
      (SELECT count(*)::int FROM "Job" WHERE "setAsideAt" IS NOT NULL) AS failed
    FROM "Job" WHERE "setAsideAt" IS NULL AND "dueAt" <= ${new Date(now)}`;
  return { ...counts, delayMs: oldest ? now - oldest.getTime() : 0 };
}

/** It reads the whole queue. */
export const countWaitingJobs = ({ db }: Reader): Promise<number> => db.job.count({ where: { setAsideAt: null } });

interface FailedJob {
  readonly id: string;
  readonly name: string;
  readonly subjects: readonly string[];
  readonly dueAt: number;
  readonly error: string;
}

/** The latest jobs to be set aside. Payloads stay out, since one may hold a secret of the game. */
export async function failedJobs({ db }: Reader): Promise<FailedJob[]> {
  const where = { setAsideAt: { not: null } };
  const rows = await db.job.findMany({ where, orderBy: { setAsideAt: "desc" }, take: MOST_LISTED });
  return rows.map(({ id, name, subjects, dueAt, lastError }) => ({
    id: String(id),
    name,
    subjects,
    dueAt: dueAt.getTime(),
    error: lastError ?? "",
  }));
}

/** Puts a job that was set aside back in the queue, with its first due time. Says whether there was one. */
export async function requeue({ db }: Context, id: string): Promise<boolean> {
  const { count } = await db.job.updateMany({
    where: { id: BigInt(id), setAsideAt: { not: null } },
    data: { attempts: 0, retryAt: null, setAsideAt: null },
  });
  return count === 1;
}
