import { setTimeout as pause } from "node:timers/promises";
import type { Job as JobRow } from "../generated/client";
import { WHOLE_WORLD } from "../locks";
import type { Runtime } from "../runtime";
import { runJob } from "./run";

const BATCH_SIZE = 200;
const POSTGRES_LANES = 8;
const IDLE_PAUSE_MS = 100;
/** A job that is scheduled for at once waits this long at most. */
const LONGEST_NAP_MS = 250;
const OUTAGE_PAUSE_MS = 1000;

/** Runs due jobs that wait for no other, and says how many went through. No two of them share a subject. */
export async function runReadyJobs(runtime: Runtime, lanes = 1): Promise<number> {
  const now = new Date(runtime.clock.now());
  const due = await runtime.db.$queryRaw<JobRow[]>`
    SELECT * FROM "Job" job
    WHERE "dueAt" <= ${now} AND "setAsideAt" IS NULL AND ("retryAt" IS NULL OR "retryAt" <= ${now}) AND NOT EXISTS (
      SELECT FROM "Job" earlier
      WHERE earlier.subjects && job.subjects AND earlier."setAsideAt" IS NULL
        AND (earlier."dueAt", earlier.id) < (job."dueAt", job.id))
    ORDER BY "dueAt", id LIMIT ${BATCH_SIZE}`;
  // The first job in line is always ready, so a job for the whole world that heads this list has none left before it.
  const barrier = due.findIndex(({ subjects }) => subjects.includes(WHOLE_WORLD));
  const unbarred = barrier === -1 ? due : due.slice(0, Math.max(1, barrier));
  // After an outage a job may schedule another, for other subjects, that comes before the rest of the backlog.
  const ready = unbarred.filter(({ dueAt }) => +dueAt - +(due[0]?.dueAt ?? dueAt) <= IDLE_PAUSE_MS);
  let done = 0;
  async function lane(): Promise<void> {
    for (let row = ready.shift(); row; row = ready.shift()) if (await runJob(runtime, row, "skip")) done++;
  }
  for (const outcome of await Promise.allSettled(Array.from({ length: lanes }, lane))) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  return done;
}

/** The embedded database runs one transaction at a time, so more lanes would only keep people waiting. */
export const lanesOf = ({ config }: Runtime): number => (config.databaseUrl ? POSTGRES_LANES : 1);

/** Far cheaper than asking what is ready, and an idle worker asks it all day. */
async function timeUntilDue({ db, clock }: Runtime): Promise<number> {
  const [next] = await db.$queryRaw<{ dueAt: Date }[]>`
    SELECT "dueAt" FROM "Job" WHERE "setAsideAt" IS NULL ORDER BY "dueAt" LIMIT 1`;
  return next ? next.dueAt.getTime() - clock.now() : Infinity;
}

export function startWorker(runtime: Runtime): { stop(): Promise<void> } {
  const lanes = lanesOf(runtime);
  let stopping = false;
  async function work(): Promise<void> {
    while (!stopping) {
      try {
        const wait = await timeUntilDue(runtime);
        while (wait <= 0 && !stopping && (await runReadyJobs(runtime, lanes)) > 0);
        await pause(wait > 0 ? Math.min(wait, LONGEST_NAP_MS) : IDLE_PAUSE_MS);
      } catch (err) {
        runtime.log.warn({ err }, "the job queue can't be read");
        await pause(OUTAGE_PAUSE_MS);
      }
    }
  }
  const working = work();
  return {
    async stop() {
      stopping = true;
      await working;
    },
  };
}
