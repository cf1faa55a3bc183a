import { stockFrom, totalOf } from "@/lib/ground/rules/stock";
import type { Stock } from "@/lib/platform/rules/resources";
import { CHALLENGE_PURSE, LOOT_SHARES, POOL, REAL_LOOT } from "./balance";
import type { Stars } from "./spoils";

/** A challenge costs nothing, so without this a hut could live off a sports city's tills. */
export const purseOf = (hourly: Stock): number =>
  Math.max(CHALLENGE_PURSE.least, totalOf(hourly) * CHALLENGE_PURSE.hours);

/** What is left of an amount after the ground has been looted so many times in a day. */
export function halved(stock: Stock, times: number): Stock {
  return stockFrom((resource) => Math.floor(stock[resource] / 2 ** times));
}

/** What winning the stands adds to the pool. `safe` is the amount of each resource that can't be touched. */
export function exposedStores(stock: Stock, safe: number): Stock {
  return stockFrom((resource) => Math.floor(Math.max(0, stock[resource] - safe) * POOL.shareOfStores));
}

/** The least that a ground must lose for it to count in full. */
export function realLootOf(hourly: Stock, inReach: Stock): number {
  return Math.max(1, totalOf(hourly) * REAL_LOOT.hours, Math.ceil(totalOf(inReach) * REAL_LOOT.share));
}

/** The stars' share of the pool. If it is more than can be carried, they take `carry` in all, in the same proportions. */
export function lootOf(pool: Stock, stars: Stars, carry: number | null): Stock {
  const share = stockFrom((resource) => Math.floor(pool[resource] * LOOT_SHARES[stars]));
  let left = totalOf(share);
  let room = Math.min(left, carry ?? left);
  return stockFrom((resource) => {
    const taken = left === 0 ? 0 : Math.round((share[resource] * room) / left);
    left -= share[resource];
    room -= taken;
    return taken;
  });
}

/** Takes the loot out of each part of the pool in turn, and says what is left of each. */
export function afterLoot<Part extends { amounts: Stock }>(parts: readonly Part[], loot: Stock): Part[] {
  const owed = { ...loot };
  return parts.map((part) => ({
    ...part,
    amounts: stockFrom((resource) => {
      const taken = Math.min(owed[resource], part.amounts[resource]);
      owed[resource] -= taken;
      return part.amounts[resource] - taken;
    }),
  }));
}
