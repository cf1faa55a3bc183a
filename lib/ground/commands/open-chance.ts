import { randomInt } from "node:crypto";
import { z } from "zod";
import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { ownGround } from "../inputs";
import { CHANCE_TIME } from "../rules/balance";
import { AIMS, type Aim } from "../rules/drills";
import { refreshGround } from "../store";

export const openChance = defineCommand({
  name: "ground.openChance",
  summary: "Opens a drill's one quick-time event and says where the gap is. There are three seconds, unless untimed",
  access: anyClub,
  input: z.object({ playerId: idInput, untimed: z.boolean().default(false) }),
  output: z.object({ gap: z.enum(AIMS), isTimed: z.boolean() }),
  subjects: ownGround,
  async run(context, { clubId }, { playerId, untimed }) {
    const { db, now, worldNow } = context;
    const workout = await db.workout.findFirst({
      where: { playerId, player: { clubId }, activity: { not: null }, glintAt: { lte: worldNow } },
    });
    // An untimed one waits, so it can be looked at again after a reload.
    if (workout?.chance === "open" && !workout.chanceClosesAt) return { gap: workout.chanceAim as Aim, isTimed: false };
    if (workout?.chance !== "offered") throw refuse("ground.noChance");
    const gap = AIMS[randomInt(AIMS.length)] ?? "middle";
    const chanceClosesAt = untimed ? null : new Date(now + CHANCE_TIME.window + CHANCE_TIME.grace);
    await db.workout.updateMany({ where: { playerId }, data: { chance: "open", chanceAim: gap, chanceClosesAt } });
    refreshGround(context, clubId);
    return { gap, isTimed: !untimed };
  },
});
