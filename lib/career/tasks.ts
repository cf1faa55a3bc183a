import { seededRandom } from "@/lib/platform/rules/random";
import { defineTask } from "@/lib/platform/task";
import { liveWeek, type Outing } from "./rules/rival-life";
import type { Rival } from "./rules/rivals";

export const rivalsWeekTask = defineTask(
  "career.rivalsWeek",
  ({ seed, weeks }: { seed: string; weeks: readonly { rival: Rival; outing: Outing | undefined }[] }) =>
    weeks.map(({ rival, outing }) => liveWeek(rival, outing, seededRandom(seed, rival.id))),
);
