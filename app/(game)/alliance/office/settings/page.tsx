import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { SettingsDesk } from "@/components/alliance/office/settings-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("office.settings.title");

export default async function SettingsPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/settings");
  return (
    <OfficePage permission="editSettings">
      <SettingsDesk />
    </OfficePage>
  );
}
