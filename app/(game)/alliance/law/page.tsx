import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { LawRoom } from "@/components/trading/law/law-room";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("law.title");

export default async function LawPage(): Promise<ReactNode> {
  await requireClub("/alliance/law");
  return (
    <RoomPage queries={["alliance.law", ["law.cases", { of: "alliance" }]]}>
      <LawRoom />
    </RoomPage>
  );
}
