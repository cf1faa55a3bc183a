import { randomUUID } from "node:crypto";
import { z } from "zod";
import { escrowOf, refreshGround, settle, storeOf, tillOf, type Ground } from "@/lib/ground";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { safeStockOf } from "@/lib/ground/rules/estate";
import { excess, isEmpty, minus, NO_STOCK, plus } from "@/lib/ground/rules/stock";
import { balanceOf, transfer, type Context, type Holding } from "@/lib/platform";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { breakSeals } from "@/lib/trading";
import { POOL } from "../rules/play/balance";
import { afterLoot, exposedStores, halved, lootOf, sumOf } from "../rules/play/pool";
import type { Stars } from "../rules/play/spoils";

export const stockSchema = z.record(z.enum(RESOURCES), z.int().min(0));

export const poolSchema = z.object({
  /** The tills first and then the store, which is the order in which loot is taken. */
  parts: z.array(z.object({ from: z.enum([...BUILDING_KINDS, "store"]), amounts: stockSchema })),
  halvings: z.int(),
});
export type Pool = z.infer<typeof poolSchema>;

interface Target {
  readonly groundId: string;
  /** Whoever won the stands reaches the store as well as the tills. */
  readonly wonStands: boolean;
}

export const NO_POOL: Pool = { parts: [], halvings: 0 };
export const worthOf = ({ parts }: Pool): Stock => sumOf(parts.map(({ amounts }) => amounts));

export const DUEL_ESCROWS = "escrow:duel/";
const escrowFor = (duelId: string): Holding => `${DUEL_ESCROWS}${duelId}`;
const accountOf = (groundId: string, { from }: Pool["parts"][number]): Holding =>
  from === "store" ? storeOf(groundId) : tillOf(groundId, from);

/** Goods under seal at the market count too, or an offer that nobody would take would hide a whole store. */
async function reachStores(context: Context, ground: Ground, halvings: number): Promise<Stock> {
  const sealed = ground.isSatellite ? NO_STOCK : await balanceOf(context.db, escrowOf(ground.id));
  const reached = halved(exposedStores(plus(ground.stock, sealed), safeStockOf(ground)), halvings);
  const lacking = excess(reached, ground.stock);
  if (!isEmpty(lacking)) await breakSeals(context, ground.clubId, lacking);
  return reached;
}

async function measurePool(context: Context, { groundId, wonStands }: Target): Promise<Pool> {
  const { db, worldNow } = context;
  const ground = await settle(context, groundId);
  const halvings = await db.looting.count({ where: { groundId, worldAt: { gt: worldNow - POOL.halvedFor } } });
  const stores = wonStands ? await reachStores(context, ground, halvings) : NO_STOCK;
  const parts = [
    ...ground.buildings.map(({ kind, takings }) => ({ from: kind, amounts: halved(takings, halvings) })),
    { from: "store" as const, amounts: stores },
  ];
  return { parts: parts.filter(({ amounts }) => !isEmpty(amounts)), halvings };
}

async function removeParts(
  context: Context,
  id: string,
  groundId: string,
  parts: Pool["parts"],
  to: Holding,
  reason: string,
): Promise<void> {
  const moving = parts.filter(({ amounts }) => !isEmpty(amounts));
  if (moving.length === 0) return;
  await transfer(
    context,
    ...moving.map((part) => ({ from: accountOf(groundId, part), to, amounts: part.amounts, reason })),
  );
  const { db, worldNow } = context;
  await db.$executeRaw`
    WITH forgotten AS (DELETE FROM "Looting" WHERE "groundId" = ${groundId} AND "worldAt" <= ${worldNow - POOL.halvedFor}::float8)
    INSERT INTO "Looting" (id, "groundId", "worldAt") VALUES (${id}, ${groundId}, ${worldNow}::float8)`;
}

/** Loot with no match, moved at once to `to`. The caller holds the ground's lock, and tells its owner. */
export async function takeLoot(
  context: Context,
  { stars, carry, to, ...target }: Target & { stars: Stars; carry: number; to: Holding },
): Promise<{ pool: Stock; halvings: number; loot: Stock }> {
  const pool = await measurePool(context, target);
  const loot = lootOf(worthOf(pool), stars, carry);
  const left = afterLoot(pool.parts, loot);
  const taken = pool.parts.map((part, at) => ({
    ...part,
    amounts: minus(part.amounts, left[at]?.amounts ?? NO_STOCK),
  }));
  await removeParts(context, randomUUID(), target.groundId, taken, to, "looted");
  return { pool: worthOf(pool), halvings: pool.halvings, loot };
}

/** Puts the pool out of everyone's reach until the final whistle. Meanwhile it halves the next one, as loot would. */
export async function setPoolAside(context: Context, duelId: string, target: Target): Promise<Pool> {
  const pool = await measurePool(context, target);
  await removeParts(context, duelId, target.groundId, pool.parts, escrowFor(duelId), "lootSetAside");
  refreshGround(context, target.groundId);
  return pool;
}

/** Hands the loot over, and puts the rest back where it came from, unless that ground is gone. */
export async function releasePool(
  context: Context,
  duelId: string,
  { pool, groundId, loot, to }: { pool: Pool; groundId: string | null; loot: Stock; to: Holding },
): Promise<void> {
  if (pool.parts.length === 0) return;
  const from = escrowFor(duelId);
  if (isEmpty(loot)) await context.db.looting.deleteMany({ where: { id: duelId } });
  else await transfer(context, { from, to, amounts: loot, reason: "duelLoot" });
  if (groundId) await settle(context, groundId);
  for (const part of afterLoot(pool.parts, loot).filter(({ amounts }) => !isEmpty(amounts))) {
    const back = groundId ? accountOf(groundId, part) : "sink:closedClubs";
    await transfer(context, { from, to: back, amounts: part.amounts, reason: "lootReturned" });
  }
}
