import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { CircularDesk } from "@/components/talk/circular-desk";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("talk.circulars.title");

export default async function CircularsPage(): Promise<ReactNode> {
  await requireClub("/alliance/office/circulars");
  return (
    <OfficePage permission="sendCirculars" queries={["alliance.circularDesk"]}>
      <CircularDesk />
    </OfficePage>
  );
}
