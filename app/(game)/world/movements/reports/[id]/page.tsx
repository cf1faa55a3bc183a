import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { AwayReport } from "@/components/marches/report";

export const generateMetadata = titled("march.report.title");

export default async function ReportPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id: reportId } = await params;
  await requireClub(`/world/movements/reports/${reportId}`);
  return (
    <Prefetch queries={[["march.report", { reportId }], "club.mine"]}>
      <AwayReport reportId={reportId} />
    </Prefetch>
  );
}
