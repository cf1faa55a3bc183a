import { anyClub, defineCommand, nothing, refuse, transfer } from "@/lib/platform";
import { buildingOf } from "../ground";
import { chosenGround, groundInput, kindInput } from "../inputs";
import { settleOwn } from "../owned";
import { refundProblem } from "../rules/refunds";
import { startOfWork } from "../rules/works";
import { refreshGround, storeOf } from "../store";
import { uphold } from "../uphold";

export const cancelWork = defineCommand({
  name: "ground.cancelWork",
  summary: "Calls a builder off and refunds exactly what was paid, even into a full store",
  access: anyClub,
  input: groundInput.extend({ kind: kindInput }),
  output: nothing,
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, kind }) {
    const ground = await settleOwn(context, clubId, groundId);
    const { level, work } = buildingOf(ground, kind);
    if (!work) throw refuse("ground.noWork");
    uphold(refundProblem(ground, startOfWork(level, work.endsAt), context.worldNow));
    await transfer(context, { from: "source:refund", to: storeOf(ground.id), amounts: work.paid, reason: "refund" });
    const where = { groundId: ground.id, kind };
    if (level === 0) await context.db.building.deleteMany({ where });
    else await context.db.building.updateMany({ where, data: { workEndsAt: null, paid: [] } });
    refreshGround(context, clubId);
    return {};
  },
});
