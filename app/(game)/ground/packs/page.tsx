import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { PacksScreen } from "@/components/cards/packs-screen";

export const generateMetadata = titled("cards.packs.title");

export default async function PacksPage(): Promise<ReactNode> {
  await requireClub("/ground/packs");
  return (
    <Prefetch queries={["cards.packs"]}>
      <PacksScreen />
    </Prefetch>
  );
}
