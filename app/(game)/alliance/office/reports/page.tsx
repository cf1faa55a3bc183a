import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { ReportDesk } from "@/components/talk/report-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("talk.desk.title");

export default async function ReportsPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/reports");
  return (
    <OfficePage permission="judgeReports" queries={["alliance.reports"]}>
      <ReportDesk />
    </OfficePage>
  );
}
