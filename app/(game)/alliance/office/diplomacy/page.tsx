import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { DiplomacyDesk } from "@/components/alliance/office/diplomacy-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("diplomacy.title");

export default async function DiplomacyDeskPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/diplomacy");
  return (
    <OfficePage permission="changeDiplomacy" queries={["alliance.diplomacy", "alliance.directory"]}>
      <DiplomacyDesk />
    </OfficePage>
  );
}
