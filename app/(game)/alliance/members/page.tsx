import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { MembersRoom } from "@/components/alliance/members-room";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("alliance.members.title");

export default async function MembersPage(): Promise<ReactNode> {
  await requireClub("/alliance/members");
  return (
    <RoomPage>
      <MembersRoom />
    </RoomPage>
  );
}
