import type { ReactNode } from "react";
import { GroundsNav } from "@/components/grounds/grounds-nav";

export default function GroundsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <GroundsNav />
      {children}
    </>
  );
}
