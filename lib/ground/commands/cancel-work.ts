import { z } from "zod";
import { anyClub, defineCommand, nothing, refuse, transfer } from "@/lib/platform";
import { buildingOf, settle } from "../ground";
import { kindInput, ownGround } from "../inputs";
import { refreshGround, storeOf } from "../store";

export const cancelWork = defineCommand({
  name: "ground.cancelWork",
  summary: "Calls a builder off and refunds exactly what was paid, even into a full store",
  access: anyClub,
  input: z.object({ kind: kindInput }),
  output: nothing,
  subjects: ownGround,
  async run(context, { clubId }, { kind }) {
    const ground = await settle(context, clubId);
    const { level, work } = buildingOf(ground, kind);
    if (!work) throw refuse("ground.noWork");
    if (ground.attackUntil !== null && ground.attackUntil > context.worldNow) throw refuse("ground.attackComing");
    await transfer(context, { from: "source:refund", to: storeOf(clubId), amounts: work.paid, reason: "refund" });
    const where = { groundId: clubId, kind };
    if (level === 0) await context.db.building.deleteMany({ where });
    else await context.db.building.updateMany({ where, data: { workEndsAt: null, paid: [] } });
    refreshGround(context, clubId);
    return {};
  },
});
