import { clubFounded } from "@/lib/clubs";
import { defineHandler, transfer } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { FIRST_GOLD_AN_HOUR, STARTING_STOCK, TILL_HOURS } from "./rules/balance";
import { firstPlan, inventedPlan } from "./rules/plans";
import { storeOf, tillOf } from "./store";

export const layOutGround = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  const { db, now, worldNow, runtime } = context;
  const random = seededRandom(runtime.seed, "ground", clubId);
  const good = random.pick(GOODS);
  const { tiles, buildings } = isComputer ? inventedPlan(random) : firstPlan();
  await db.ground.createMany({ data: { id: clubId, clubId, good, tiles, settledAt: worldNow, seenAt: new Date(now) } });
  await db.building.createMany({ data: buildings.map((building) => ({ ...building, groundId: clubId })) });

  const gift = { from: "source:founding", reason: "founding" } as const;
  const fullTill = { gold: (FIRST_GOLD_AN_HOUR.shop ?? 0) * TILL_HOURS };
  await transfer(context, { ...gift, to: storeOf(clubId), amounts: STARTING_STOCK });
  await transfer(context, { ...gift, to: tillOf(clubId, "shop"), amounts: fullTill });
});
