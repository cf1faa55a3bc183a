import type { ReactNode } from "react";
import { WorldNav } from "@/components/world/world-nav";

export default function WorldLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <WorldNav />
      {children}
    </>
  );
}
