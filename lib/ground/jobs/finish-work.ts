import { z } from "zod";
import { notify } from "@/lib/inbox";
import { allowGhostRules } from "@/lib/match";
import { defineJob } from "@/lib/platform";
import { settle } from "../ground";
import { kindInput } from "../inputs";
import { levelOf } from "../rules/estate";
import { groundSubject, refreshGround } from "../store";

export const finishWork = defineJob({
  name: "ground.finishWork",
  clock: "world",
  payload: z.object({ groundId: z.string(), kind: kindInput }),
  subjects: ({ groundId }) => [groundSubject(groundId)],
  async run(context, { groundId, kind }) {
    const { db, now, worldNow } = context;
    // It may have been cancelled, or cancelled and begun again with a later end.
    const where = { groundId, kind, workEndsAt: { lte: worldNow } };
    if ((await db.building.count({ where })) === 0) return;
    const ground = await settle(context, groundId);
    const level = levelOf(ground, kind) + 1;
    await db.building.updateMany({ where, data: { level, workEndsAt: null, paid: [], finishedAt: new Date(now) } });
    if (kind === "technicalOffice") await allowGhostRules(db, groundId, level);
    const href = ground.isSatellite ? `/ground?at=${groundId}` : "/ground";
    await notify(context, [ground.clubId], { kind: "workFinished", params: { building: kind, level }, href });
    refreshGround(context, ground.clubId);
  },
});
