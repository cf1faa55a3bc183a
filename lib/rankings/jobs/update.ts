import { defineJob, keepGoing, nothing, schedule, type Runtime } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { toReal, toWorld } from "@/lib/platform/rules/timeline";
import { publishRankings } from "../publish";
import { LEAST_GAP } from "../rules/balance";
import { hourOf, startOfHour } from "../rules/hours";

export const updateRankings = defineJob({
  name: "rankings.update",
  clock: "world",
  payload: nothing,
  subjects: () => ["world:rankings"],
  async run(context) {
    // It reads the world as it is, so after an outage it ranks the present hour and invents none of those missed.
    const { clock, timeline } = context.runtime;
    const now = clock.now();
    const hour = hourOf(toWorld(timeline, now));
    const battlesIn = await publishRankings(context, hour);
    const hoursInGap = hourOf(toWorld(timeline, after(now, LEAST_GAP))) - hour;
    const nextHour = startOfHour(hour + Math.max(1, hoursInGap));
    const battlesAt = after(now, Math.ceil(battlesIn));
    const dueAt = battlesAt < toReal(timeline, nextHour) ? toWorld(timeline, battlesAt) : nextHour;
    await schedule(context, updateRankings, dueAt, {});
  },
});

/** A world that already has clubs gets its first rankings at once. */
export function startRankings(runtime: Runtime): Promise<void> {
  return keepGoing(runtime, updateRankings, async ({ db, worldNow }) =>
    (await db.club.count({ take: 1 })) ? worldNow : startOfHour(hourOf(worldNow) + 1),
  );
}
