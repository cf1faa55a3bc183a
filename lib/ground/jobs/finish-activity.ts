import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineJob, refresh } from "@/lib/platform";
import { changeSquad, grantExperience } from "@/lib/squad";
import { treat } from "@/lib/squad/rules/body";
import { mapPlayers } from "@/lib/squad/rules/state";
import { CHANCE_BONUS, DRILLS } from "../rules/balance";
import type { Activity } from "../rules/drills";
import { refreshGround } from "../store";

export const finishActivity = defineJob({
  name: "ground.finishActivity",
  clock: "world",
  payload: z.object({ clubId: z.string(), playerId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, playerId }) {
    const { db } = context;
    // He may have left the club meanwhile.
    const workout = await db.workout.findUnique({ where: { playerId } });
    if (!workout?.activity) return;
    const activity = workout.activity as Activity;
    if (activity === "clinic") {
      await db.workout.updateMany({ where: { playerId }, data: { activity: null, strain: 0 } });
      await changeSquad(db, clubId, (squad) => mapPlayers(squad, (one) => (one.id === playerId ? treat(one) : one)));
      context.tell([clubId], refresh, { queries: ["squad", "career"] });
    } else {
      const bonus = workout.chance === "won" ? CHANCE_BONUS : 0;
      const earned = Math.round(DRILLS[activity].experience * (1 + bonus));
      await grantExperience(context, clubId, new Map([[playerId, earned]]));
      await db.workout.updateMany({ where: { playerId }, data: { activity: null } });
    }
    refreshGround(context, clubId);
  },
});
