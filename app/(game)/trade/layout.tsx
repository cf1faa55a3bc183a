import type { ReactNode } from "react";
import { TradeNav } from "@/components/trading/trade-nav";

export default function TradeLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <TradeNav />
      {children}
    </>
  );
}
