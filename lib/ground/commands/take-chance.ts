import { z } from "zod";
import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { ownGround } from "../inputs";
import { AIMS } from "../rules/drills";
import { refreshGround } from "../store";

export const takeChance = defineCommand({
  name: "ground.takeChance",
  summary: "Shoots in an open quick-time event. Through the gap and in time, the drill gives half as much again",
  access: anyClub,
  input: z.object({ playerId: idInput, aim: z.enum(AIMS) }),
  output: z.object({ result: z.enum(["scored", "saved", "late"]) }),
  subjects: ownGround,
  async run(context, { clubId }, { playerId, aim }) {
    const { db, now } = context;
    const workout = await db.workout.findFirst({
      where: { playerId, player: { clubId }, activity: { not: null }, chance: "open" },
    });
    if (!workout) throw refuse("ground.noChance");
    const isLate = workout.chanceClosesAt !== null && now > workout.chanceClosesAt.getTime();
    const result = isLate ? "late" : aim === workout.chanceAim ? "scored" : "saved";
    await db.workout.updateMany({ where: { playerId }, data: { chance: result === "scored" ? "won" : "missed" } });
    refreshGround(context, clubId);
    return { result } as const;
  },
});
