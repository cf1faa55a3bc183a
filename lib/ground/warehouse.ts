import { balanceOf, type Db, type Holding } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { loadGround } from "./ground";
import { capacityOf } from "./rules/estate";
import { hourlyOutput } from "./rules/production";
import { NO_STOCK, plus, type Good } from "./rules/stock";
import { storeOf } from "./store";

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

/** What a ground holds and makes, for those who trade with it. None of it is public. */
export async function loadWarehouse(db: Db, groundId: string): Promise<Warehouse> {
  const ground = await loadGround(db, groundId);
  return {
    stock: await balanceOf(db, storeOf(groundId)),
    escrow: await balanceOf(db, escrowOf(groundId)),
    capacity: capacityOf(ground),
    hourly: ground.buildings.reduce((sum, { kind, level }) => plus(sum, hourlyOutput(ground, kind, level)), NO_STOCK),
    good: ground.good,
  };
}
