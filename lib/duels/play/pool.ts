import { randomUUID } from "node:crypto";
import { z } from "zod";
import { escrowOf, noteRaid, refreshGround, settle, storeOf, tillOf } from "@/lib/ground";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { safeStockOf } from "@/lib/ground/rules/estate";
import { productionOf } from "@/lib/ground/rules/production";
import { excess, isEmpty, minus, NO_STOCK, plus, sumOf, totalOf } from "@/lib/ground/rules/stock";
import { stockSchema } from "@/lib/ground/rules/stock-schema";
import { balanceOf, transfer, type Context, type Holding, type Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { breakSeals } from "@/lib/trading";
import { POOL } from "../rules/play/balance";
import { afterLoot, exposedStores, halved, lootOf, realLootOf } from "../rules/play/pool";
import type { Stars } from "../rules/play/spoils";

export const poolSchema = z.object({
  /** The tills first and then the store, which is the order in which loot is taken. */
  parts: z.array(z.object({ from: z.enum([...BUILDING_KINDS, "store"]), amounts: stockSchema })),
  halvings: z.int(),
  /** The least loot that raises a shield, and counts as a whole looting. */
  realLoot: z.int().default(1),
});
export type Pool = z.infer<typeof poolSchema>;

interface Target {
  readonly groundId: string;
  /** Whoever won the stands reaches the store as well as the tills. */
  readonly wonStands: boolean;
}

export const NO_POOL: Pool = { parts: [], halvings: 0, realLoot: 1 };
const worthOf = ({ parts }: Pool): Stock => sumOf(parts.map(({ amounts }) => amounts));

/** What a duel was played for in the end: the pool set aside, halved again for each looting since the kick-off. */
export function stakeOf(pool: Pool, lateHalvings = 0): { pool: Stock; halvings: number } {
  return { pool: halved(worthOf(pool), lateHalvings), halvings: pool.halvings + lateHalvings };
}

export const DUEL_ESCROWS = "escrow:duel/";
const escrowFor = (duelId: string): Holding => `${DUEL_ESCROWS}${duelId}`;
const accountOf = (groundId: string, { from }: Pool["parts"][number]): Holding =>
  from === "store" ? storeOf(groundId) : tillOf(groundId, from);

/** Token lootings add up, so nibbling at a ground halves its pool as surely as one real raid does. */
export async function halvingsAt({ db, worldNow }: Reader, groundId: string): Promise<number> {
  const [row] = await db.$queryRaw<{ halvings: number }[]>`
    SELECT floor(coalesce(sum(weight), 0))::int AS halvings FROM "Looting"
    WHERE "groundId" = ${groundId} AND "worldAt" > ${worldNow - POOL.halvedFor}::float8`;
  return row?.halvings ?? 0;
}

async function noteLooting({ db, worldNow }: Context, groundId: string, loot: Stock, pool: Pool): Promise<void> {
  if (isEmpty(loot)) return;
  const weight = Math.min(1, totalOf(loot) / pool.realLoot);
  await db.$write`
    WITH forgotten AS (DELETE FROM "Looting" WHERE "groundId" = ${groundId} AND "worldAt" <= ${worldNow - POOL.halvedFor}::float8)
    INSERT INTO "Looting" (id, "groundId", "worldAt", weight)
    VALUES (${randomUUID()}, ${groundId}, ${worldNow}::float8, ${weight}::float8)`;
}

async function measurePool(context: Context, { groundId, wonStands }: Target): Promise<Pool> {
  const ground = await settle(context, groundId);
  const halvings = await halvingsAt(context, groundId);
  // Goods under seal at the market count too, or an offer that nobody would take would hide a whole store.
  const sealed = ground.isSatellite ? NO_STOCK : await balanceOf(context.db, escrowOf(groundId));
  const exposed = exposedStores(plus(ground.stock, sealed), safeStockOf(ground));
  const stores = wonStands ? halved(exposed, halvings) : NO_STOCK;
  const lacking = excess(stores, ground.stock);
  if (!isEmpty(lacking)) await breakSeals(context, ground.clubId, lacking);
  if (wonStands) await noteRaid(context, groundId);

  const parts = [
    ...ground.buildings.map(({ kind, takings }) => ({ from: kind, amounts: halved(takings, halvings) })),
    { from: "store" as const, amounts: stores },
  ];
  const inReach = halved(sumOf([exposed, ...ground.buildings.map(({ takings }) => takings)]), halvings);
  const realLoot = realLootOf(productionOf(ground), inReach);
  return { parts: parts.filter(({ amounts }) => !isEmpty(amounts)), halvings, realLoot };
}

function removeParts(
  context: Context,
  groundId: string,
  parts: Pool["parts"],
  to: Holding,
  reason: string,
): Promise<void> {
  return transfer(
    context,
    ...parts.map((part) => ({ from: accountOf(groundId, part), to, amounts: part.amounts, reason })),
  );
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
  await removeParts(context, target.groundId, taken, to, "looted");
  await noteLooting(context, target.groundId, loot, pool);
  return { pool: worthOf(pool), halvings: pool.halvings, loot };
}

/** Puts the pool out of everyone's reach until the final whistle. */
export async function setPoolAside(context: Context, duelId: string, target: Target): Promise<Pool> {
  const pool = await measurePool(context, target);
  await removeParts(context, target.groundId, pool.parts, escrowFor(duelId), "lootSetAside");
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
  await transfer(context, { from, to, amounts: loot, reason: "duelLoot" });
  if (groundId) {
    await noteLooting(context, groundId, loot, pool);
    await settle(context, groundId);
  }
  for (const part of afterLoot(pool.parts, loot).filter(({ amounts }) => !isEmpty(amounts))) {
    const back = groundId ? accountOf(groundId, part) : "sink:closedClubs";
    await transfer(context, { from, to: back, amounts: part.amounts, reason: "lootReturned" });
  }
}
