import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { LawDesk } from "@/components/trading/law/law-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("law.title");

export default async function LawDeskPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/law");
  return (
    <OfficePage permission="enterOffice" queries={["alliance.law", ["law.cases", { of: "alliance" }]]}>
      <LawDesk />
    </OfficePage>
  );
}
