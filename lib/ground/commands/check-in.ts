import { z } from "zod";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { realInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { kindInput, ownGround } from "../inputs";
import { AWAY_AFTER } from "../rules/balance";

const note = z.object({
  since: z.number(),
  finished: z.array(z.object({ kind: kindInput, level: z.int() })),
  workouts: z.int(),
});

export const checkIn = defineCommand({
  name: "ground.checkIn",
  summary: "Marks the ground as seen. After half an hour or more away, it says what happened meanwhile",
  access: anyClub,
  input: nothing,
  output: z.object({ away: note.nullable() }),
  subjects: ownGround,
  async run({ db, now, runtime }, { clubId }) {
    const [{ seenAt }] = await db.$queryRaw<[{ seenAt: Date }]>`
      WITH seen AS (UPDATE "Ground" SET "seenAt" = ${new Date(now)} WHERE id = ${clubId})
      SELECT "seenAt" FROM "Ground" WHERE id = ${clubId}`;
    const since = realInstant(seenAt);
    if (now - since < AWAY_AFTER) return { away: null };
    const finished = await db.building.findMany({
      where: { groundId: clubId, finishedAt: { gt: seenAt } },
      select: { kind: true, level: true },
      orderBy: { finishedAt: "asc" },
    });
    const workouts = await db.workout.count({
      where: { player: { clubId }, activity: null, endsAt: { gt: toWorld(runtime.timeline, since) } },
    });
    return { away: note.parse({ since, finished, workouts }) };
  },
});
