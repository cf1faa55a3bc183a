import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { DiplomacyRoom } from "@/components/alliance/diplomacy/diplomacy-room";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("diplomacy.title");

export default async function DiplomacyPage(): Promise<ReactNode> {
  await requireClub("/alliance/diplomacy");
  return (
    <RoomPage queries={["alliance.diplomacy"]}>
      <DiplomacyRoom />
    </RoomPage>
  );
}
