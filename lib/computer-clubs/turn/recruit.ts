import { grantSupporters, supporterTotals } from "@/lib/world";
import { priceOf } from "@/lib/world/rules/supporters/recruiting";
import { NOBODY } from "@/lib/world/rules/supporters/troops";
import { levelOf } from "@/lib/ground/rules/estate";
import { crowdWanted, nextOrder } from "../rules/crowd";
import { hourlyOf } from "./build";
import type { Mind } from "./mind";
import { shopFor } from "./shop";

/** A computer club comes into the world with its supporters, as with its buildings. It pays for every one after. */
export async function recruit(mind: Mind): Promise<void> {
  const { context, clubId, character, rivalry } = mind;
  const { db, worldNow: worldAge } = context;
  const ground = await mind.see("ground.mine", {});
  const cause = { isRival: rivalry !== undefined, isArming: rivalry?.isArming ?? false };
  const wanted = crowdWanted(character.temper, { hourly: hourlyOf(ground), good: ground.good, worldAge, ...cause });
  const isNew = (await db.computerClub.createMany({ data: { clubId }, skipDuplicates: true })).count > 0;
  if (isNew) return grantSupporters(context, clubId, wanted);
  if (levelOf(ground, "fanzone") === 0 || (await db.recruitment.count({ where: { siteId: clubId } }))) return;
  const order = nextOrder(wanted, (await supporterTotals(db, [clubId])).get(clubId) ?? NOBODY, ground);
  if (order && (await shopFor(mind, ground, priceOf(order.kind, order.count))))
    await mind.try("supporters.recruit", order);
}
