import { z } from "zod";
import { anyClub, defineQuery } from "@/lib/platform";
import { PRICE_RANGES } from "../../rules/market/balance";
import { resourceInput } from "../inputs";

interface Point {
  readonly at: number;
  readonly withComputer: boolean;
  readonly price: number;
  readonly trades: number;
}

export const prices = defineQuery({
  name: "market.prices",
  summary: "What one `good` has fetched `in` another, from honoured trades. Those with computer clubs are kept apart",
  access: anyClub,
  input: z.object({ good: resourceInput, in: resourceInput, range: z.enum(["days", "month"]).default("days") }),
  async run({ db, now }, _club, { good, in: money, range }) {
    const { span, step } = PRICE_RANGES[range];
    const until = Math.floor(now / step) * step;
    const points = await db.$queryRaw<Point[]>`
      SELECT floor(extract(epoch FROM at)::float8 * 1000 / ${step}::float8) * ${step}::float8 AS at, "withComputer",
        sum(CASE WHEN gives = ${good} THEN paid ELSE delivered END)::float8
          / sum(CASE WHEN gives = ${good} THEN delivered ELSE paid END) AS price,
        sum(trades)::int AS trades
      FROM "MarketHour"
      WHERE ((gives = ${good} AND asks = ${money}) OR (gives = ${money} AND asks = ${good}))
        AND at >= ${new Date(until - span)}
      GROUP BY 1, 2 ORDER BY 1, 2`;
    return { from: until - span, until, points };
  },
});
