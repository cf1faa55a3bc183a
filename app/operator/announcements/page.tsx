import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { OperatorPage } from "@/app/operator/operator-page";
import { Announcements } from "@/components/operator/announcements";

export const generateMetadata = titled("operator.page.announcements");

export default function AnnouncementsPage(): ReactNode {
  return (
    <OperatorPage path="/operator/announcements" queries={["announcement.list"]}>
      <Announcements />
    </OperatorPage>
  );
}
