import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { ChatRoom } from "@/components/talk/chat-room";
import { RoomPage } from "./room-page";

export const generateMetadata = titled("alliance.title");

export default async function AlliancePage(): Promise<ReactNode> {
  await requireClub("/alliance");
  return (
    <RoomPage queries={["alliance.chat", "alliance.unread", "alliance.online"]}>
      <ChatRoom />
    </RoomPage>
  );
}
