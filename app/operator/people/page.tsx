import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { OperatorPage } from "@/app/operator/operator-page";
import { AppointPanel } from "@/components/operator/appoint-panel";
import { ResetLinkPanel } from "@/components/operator/reset-link-panel";
import { StaffList } from "@/components/operator/staff-list";

export const generateMetadata = titled("operator.page.people");

export default function PeoplePage(): ReactNode {
  return (
    <OperatorPage path="/operator/people" queries={["operator.staff"]}>
      <StaffList />
      <div className="grid items-start gap-5 md:grid-cols-2">
        <AppointPanel />
        <ResetLinkPanel />
      </div>
    </OperatorPage>
  );
}
