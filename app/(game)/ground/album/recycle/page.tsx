import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { RecycleScreen } from "@/components/cards/recycling/recycle-screen";

export const generateMetadata = titled("cards.recycle.title");

export default async function RecyclePage(): Promise<ReactNode> {
  await requireClub("/ground/album/recycle");
  return (
    <Prefetch queries={["cards.album", "cards.packs"]}>
      <RecycleScreen />
    </Prefetch>
  );
}
