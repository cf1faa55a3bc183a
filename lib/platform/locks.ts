import type { Db } from "./db";

/** Something that commands and jobs take turns at, such as `club:123`. */
export type Subject = `${string}:${string}`;

/** The subject of a job that reads or changes every club. Workers run it after all earlier jobs and before all later. */
export const WHOLE_WORLD: Subject = "world:whole";

// These locks end with the transaction, so they leave no session state for a pooler to mix up.

/** Waits for every subject, always in one order, so that two callers can't each hold what the other needs. */
export async function lockSubjects(db: Db, subjects: readonly string[]): Promise<void> {
  if (subjects.length === 0) return;
  await db.$executeRaw`
    SELECT pg_advisory_xact_lock(key)
    FROM (SELECT hashtextextended(subject, 0) AS key FROM unnest(${subjects}::text[]) subject ORDER BY 1) ordered`;
}

/** Takes the subjects only if all are free. */
export async function tryLockSubjects(db: Db, subjects: readonly string[]): Promise<boolean> {
  const [row] = await db.$queryRaw<{ locked: boolean }[]>`
    SELECT bool_and(pg_try_advisory_xact_lock(hashtextextended(subject, 0))) AS locked
    FROM unnest(${subjects}::text[]) subject`;
  return row?.locked === true;
}
