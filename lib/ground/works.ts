import { schedule, shownTime, transfer, type Context } from "@/lib/platform";
import { after, type RealInstant } from "@/lib/platform/rules/time";
import { toList, type Ground } from "./ground";
import { finishWork } from "./jobs/finish-work";
import type { Placed } from "./rules/grid";
import { levelOf } from "./rules/estate";
import { buildTimeOf, costOf, workProblem } from "./rules/works";
import { refreshGround, storeOf } from "./store";
import { uphold } from "./uphold";

/** Pays for a building's next level and puts a builder on it. */
export async function startWork(context: Context, ground: Ground, placed: Placed): Promise<{ endsAt: RealInstant }> {
  const { db, worldNow } = context;
  const [{ kind, x, y }, groundId] = [placed, ground.id];
  uphold(workProblem(ground, ground.stock, kind));
  const level = levelOf(ground, kind) + 1;
  const [cost, endsAt] = [costOf(kind, level), after(worldNow, buildTimeOf(level))];
  await transfer(context, { from: storeOf(groundId), to: "sink:building", amounts: cost, reason: "building" });
  const work = { workEndsAt: endsAt, paid: toList(cost) };
  await db.building.upsert({
    where: { groundId_kind: { groundId, kind } },
    create: { groundId, kind, x, y, level: 0, ...work },
    update: work,
  });
  await schedule(context, finishWork, endsAt, { groundId, kind });
  refreshGround(context, ground.clubId);
  return { endsAt: shownTime(context, endsAt) };
}
