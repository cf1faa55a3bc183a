import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { History } from "@/components/trading/market/history";

export const generateMetadata = titled("market.history.title");

export default async function HistoryPage(): Promise<ReactNode> {
  await requireClub("/trade/history");
  return (
    <Prefetch queries={["market.mine", "market.history", ["law.cases", { of: "club" }]]}>
      <History />
    </Prefetch>
  );
}
