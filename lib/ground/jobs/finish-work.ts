import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { allowGhostRules } from "@/lib/match";
import { defineJob } from "@/lib/platform";
import { settle } from "../ground";
import { kindInput } from "../inputs";
import { levelOf } from "../rules/estate";
import { refreshGround } from "../store";

export const finishWork = defineJob({
  name: "ground.finishWork",
  clock: "world",
  payload: z.object({ groundId: z.string(), kind: kindInput }),
  subjects: ({ groundId }) => [clubSubject(groundId)],
  async run(context, { groundId, kind }) {
    const { db, now, worldNow } = context;
    // It may have been cancelled, or cancelled and begun again with a later end.
    const where = { groundId, kind, workEndsAt: { lte: worldNow } };
    if ((await db.building.count({ where })) === 0) return;
    const level = levelOf(await settle(context, groundId), kind) + 1;
    await db.building.updateMany({ where, data: { level, workEndsAt: null, paid: [], finishedAt: new Date(now) } });
    if (kind === "technicalOffice") await allowGhostRules(db, groundId, level);
    await notify(context, [groundId], { kind: "workFinished", params: { building: kind, level }, href: "/ground" });
    refreshGround(context, groundId);
  },
});
