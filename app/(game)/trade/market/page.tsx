import type { ReactNode } from "react";
import { z } from "zod";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Market } from "@/components/trading/market/market";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { MAX_AMOUNT } from "@/lib/trading/rules/market/balance";

export const generateMetadata = titled("market.title");

/** A link from a shortfall on the ground. Whatever makes no sense in it is left out. */
const shortfall = z.object({
  want: z.enum(RESOURCES).optional().catch(undefined),
  amount: z.coerce.number().int().min(1).max(MAX_AMOUNT).optional().catch(undefined),
});

export default async function MarketPage({ searchParams }: SearchProps): Promise<ReactNode> {
  await requireClub("/trade/market");
  const need = shortfall.parse(await searchParams);
  return (
    <Prefetch queries={["market.mine", "market.stalls", ["market.board", { gives: need.want }]]}>
      <Market key={need.want} need={need} />
    </Prefetch>
  );
}
