import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { DirectoryRoom } from "@/components/alliance/directory-room";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("alliance.directory.title");

export default async function DirectoryPage(): Promise<ReactNode> {
  await requireClub("/alliance/directory");
  return (
    <RoomPage queries={["alliance.directory"]}>
      <DirectoryRoom />
    </RoomPage>
  );
}
