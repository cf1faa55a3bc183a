import { transfer, type Context } from "@/lib/platform";
import { loadGround, settle, toList } from "./ground";
import { copyFromHome } from "./modifiers";
import { STARTING_STOCK } from "./rules/balance";
import { firstPlan } from "./rules/plans";
import type { Good } from "./rules/stock";
import { refreshGround, storeOf } from "./store";

/** Lays out a further ground as a new club's is. The caller holds the club's lock, and puts it on the map. */
export async function layOutSatellite(
  context: Context,
  { id, clubId, good }: { id: string; clubId: string; good: Good },
): Promise<void> {
  const { db, now, worldNow } = context;
  const { tiles, buildings } = firstPlan();
  const { rights, bonuses, frozenBy } = (await loadGround(db, clubId)).modifiers;
  const modifiers = { rights, bonuses: toList(bonuses), frozenBy: [...frozenBy] };
  await db.ground.createMany({
    data: { id, clubId, good, tiles, settledAt: worldNow, seenAt: new Date(now), ...modifiers },
  });
  await db.building.createMany({ data: buildings.map((building) => ({ ...building, groundId: id })) });
  await transfer(context, { from: "source:founding", to: storeOf(id), amounts: STARTING_STOCK, reason: "founding" });
  refreshGround(context, clubId);
}

/**
 * Gives a satellite to another club with its buildings, tiles, store and takings. The builders walk off, and what was
 * paid for their work is lost to both. The caller holds the locks of the ground and of the new owner.
 */
export async function handOver(context: Context, groundId: string, clubId: string): Promise<void> {
  const { db } = context;
  const before = await settle(context, groundId);
  await db.building.deleteMany({ where: { groundId, level: 0 } });
  await db.building.updateMany({ where: { groundId }, data: { workEndsAt: null, paid: [], finishedAt: null } });
  await db.ground.updateMany({ where: { id: groundId }, data: { clubId } });
  await copyFromHome(context, groundId);
  refreshGround(context, before.clubId);
}
