import { randomInt } from "node:crypto";
import { z } from "zod";
import { anyClub, defineCommand, idInput, missing, nothing, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { loadFootballers } from "../footballers";
import { loadGround } from "../ground";
import { ownGround } from "../inputs";
import { finishActivity } from "../jobs/finish-activity";
import { GLINT_AFTER } from "../rules/balance";
import { recoveryAt } from "../rules/benefits";
import { ACTIVITIES, activityProblem, strainOf, timeOf } from "../rules/drills";
import { levelOf } from "../rules/estate";
import { refreshGround } from "../store";
import { uphold } from "../uphold";

export const startActivity = defineCommand({
  name: "ground.startActivity",
  summary: "Sends a footballer to train or sprint at the Gym, or to a bed in the Clinic",
  access: anyClub,
  input: z.object({ playerId: idInput, activity: z.enum(ACTIVITIES) }),
  output: nothing,
  subjects: ownGround,
  async run(context, { clubId }, { playerId, activity }) {
    const { db, worldNow } = context;
    const [ground, squad] = [await loadGround(db, clubId), await loadFootballers(context, clubId)];
    const footballer = squad.find(({ id }) => id === playerId);
    if (!footballer) throw missing("ground.unknownPlayer");
    uphold(activityProblem(ground, squad, footballer, activity));

    const isDrill = activity !== "clinic";
    const workout = {
      activity,
      endsAt: after(worldNow, timeOf(activity)),
      strain: footballer.strain + (isDrill ? strainOf(ground, activity) : 0),
      recovery: recoveryAt(levelOf(ground, "cafe")),
      glintAt: isDrill ? worldNow + randomInt(GLINT_AFTER.min, GLINT_AFTER.max) : null,
      chance: isDrill ? "offered" : null,
      chanceAim: null,
      chanceClosesAt: null,
    };
    await db.workout.upsert({ where: { playerId }, create: { playerId, ...workout }, update: workout });
    await schedule(context, finishActivity, workout.endsAt, { clubId, playerId });
    refreshGround(context, clubId);
    return {};
  },
});
