import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { Log } from "@/components/alliance/office/log";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("log.title");

export default async function LogPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/log");
  return (
    <OfficePage permission="enterOffice" queries={["alliance.log"]}>
      <Log />
    </OfficePage>
  );
}
