import type { Context, Db } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { PRICE_RANGES } from "../rules/market/balance";

interface Honoured {
  readonly gives: string;
  readonly asks: string;
  readonly withComputer: boolean;
  readonly delivered: number;
  readonly paid: number;
}

/** Adds a trade to its hour's totals, so that a chart costs the same however busy the market is. */
export async function notePrice({ db, now }: Context, trade: Honoured): Promise<void> {
  await db.$write`
    INSERT INTO "MarketHour" AS hour (gives, asks, at, "withComputer", delivered, paid, trades)
    VALUES (${trade.gives}, ${trade.asks}, ${new Date(Math.floor(now / HOUR) * HOUR)}, ${trade.withComputer},
      ${trade.delivered}, ${trade.paid}, 1)
    ON CONFLICT (gives, asks, at, "withComputer") DO UPDATE
    SET delivered = hour.delivered + excluded.delivered, paid = hour.paid + excluded.paid, trades = hour.trades + 1`;
}

export async function forgetOldPrices(db: Db, now: number): Promise<void> {
  const { span, step } = PRICE_RANGES.month;
  await db.marketHour.deleteMany({ where: { at: { lt: new Date(now - span - step) } } });
}
