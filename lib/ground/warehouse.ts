import { balanceOf, type Db, type Holding } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { loadGround } from "./ground";
import { capacityOf } from "./rules/estate";
import { productionOf, projected } from "./rules/production";
import type { Good } from "./rules/stock";

/** Goods under seal for an offer. They can't be spent, and still take up room. */
export const escrowOf = (groundId: string): Holding => `escrow:${groundId}`;

interface Warehouse {
  readonly stock: Stock;
  readonly escrow: Stock;
  /** Of each resource. */
  readonly capacity: number;
  /** What the whole ground makes in an hour. */
  readonly hourly: Stock;
  readonly good: Good;
}

/** What a ground holds and makes, for those who trade with it. None of it is public. Without `at`, as last settled. */
export async function loadWarehouse(db: Db, groundId: string, at?: WorldInstant): Promise<Warehouse> {
  const [settled, escrow] = await Promise.all([loadGround(db, groundId), balanceOf(db, escrowOf(groundId))]);
  const ground = projected(settled, at ?? settled.settledAt);
  return {
    stock: ground.stock,
    escrow,
    capacity: capacityOf(ground),
    hourly: productionOf(ground),
    good: ground.good,
  };
}
