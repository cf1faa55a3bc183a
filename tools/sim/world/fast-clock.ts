import type { Runtime } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";

/** Moves a clock that stands still from one job to the next, so that days pass in seconds and no job runs late. */
export async function runFor(runtime: Runtime, span: number, pass: (milliseconds: number) => void): Promise<void> {
  const { db, clock } = runtime;
  const end = clock.now() + span;
  for (;;) {
    const [{ at, failure }] = await db.$queryRaw<[{ at: Date | null; failure: string | null }]>`
      SELECT min("dueAt") AS at, min(name || ': ' || "lastError") AS failure FROM "Job"`;
    if (failure) throw new Error(`A job failed. ${failure}`);
    if (!at || +at > end) return pass(end - clock.now());
    pass(Math.max(0, +at - clock.now()));
    await runReadyJobs(runtime);
  }
}
