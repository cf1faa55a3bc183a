import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { RosterDesk } from "@/components/alliance/office/roster-desk";
import { OfficePage } from "../room-page";

export const generateMetadata = titled("office.roster.title");

export default async function RosterPage(): Promise<ReactNode> {
  await requireClub("/alliance/office");
  return (
    <OfficePage permission="enterOffice" queries={["alliance.roster"]}>
      <RosterDesk />
    </OfficePage>
  );
}
