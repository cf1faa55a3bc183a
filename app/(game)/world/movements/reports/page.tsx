import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Reports } from "@/components/marches/reports";

export const generateMetadata = titled("march.reports.title");

export default async function ReportsPage(): Promise<ReactNode> {
  await requireClub("/world/movements/reports");
  return (
    <Prefetch queries={["march.reports"]}>
      <Reports />
    </Prefetch>
  );
}
