import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { PlansRoom } from "@/components/joint/plans-room";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("plan.title");

export default async function PlansPage(): Promise<ReactNode> {
  await requireClub("/alliance/plans");
  return (
    <RoomPage queries={["alliance.plans"]}>
      <PlansRoom />
    </RoomPage>
  );
}
