import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { AlbumScreen } from "@/components/cards/album/album-screen";

export const generateMetadata = titled("cards.album.title");

export default async function AlbumPage(): Promise<ReactNode> {
  await requireClub("/ground/album");
  return (
    <Prefetch queries={["cards.album", "cards.packs"]}>
      <AlbumScreen />
    </Prefetch>
  );
}
