import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { RecruitingDesk } from "@/components/alliance/office/recruiting-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("office.recruiting.tab");

export default async function RecruitingPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/recruiting");
  return (
    <OfficePage permission="admit" queries={["alliance.applications", "alliance.invitations", "alliance.candidates"]}>
      <RecruitingDesk />
    </OfficePage>
  );
}
