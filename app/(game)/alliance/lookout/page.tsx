import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { Lookout } from "@/components/joint/lookout";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("plan.lookout.title");

export default async function LookoutPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { help } = await searchParams;
  await requireClub("/alliance/lookout");
  return (
    <RoomPage queries={["alliance.attacks", "alliance.forces", "supporters.posts"]}>
      <Lookout helpId={typeof help === "string" ? help : undefined} />
    </RoomPage>
  );
}
