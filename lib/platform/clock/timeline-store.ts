import type { Db } from "../db";
import { lockSubjects } from "../locks";
import { realInstant, worldInstant } from "../rules/time";
import { nextStretch, type Timeline } from "../rules/timeline";
import type { Runtime } from "../runtime";

export async function loadTimeline(db: Db): Promise<Timeline> {
  const rows = await db.clockStretch.findMany({ orderBy: { id: "asc" } });
  const [first, ...rest] = rows.map(({ realStart, worldStart, speed }) => ({
    realStart: realInstant(realStart),
    worldStart: worldInstant(worldStart),
    speed,
  }));
  if (!first) throw new Error("The world has no clock");
  return [first, ...rest];
}

/** Runs the world at `speed` from now on, and moves the jobs that wait on its clock to match. */
export async function setWorldSpeed(runtime: Runtime, speed: number): Promise<void> {
  await runtime.db.$transaction(async (db) => {
    await lockSubjects(db, ["world:clock"]);
    const timeline = await loadTimeline(db);
    if (timeline.at(-1)?.speed === speed) return;
    const { realStart, worldStart } = nextStretch(timeline, runtime.clock.now(), speed);
    await db.clockStretch.create({ data: { realStart: new Date(realStart), worldStart, speed } });
    await db.$write`
      UPDATE "Job"
      SET "dueAt" = to_timestamp((${realStart}::float8 + ceil(("worldDueAt" - ${worldStart}) / ${speed})) / 1000)
      WHERE "worldDueAt" > ${worldStart}`;
  });
  runtime.timeline = await loadTimeline(runtime.db);
}
