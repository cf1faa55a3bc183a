import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { SquadAlbum } from "@/components/squad/squad-album";

export const generateMetadata = titled("career.nav.squad");

export default async function SquadPage(): Promise<ReactNode> {
  await requireClub("/club/squad");
  return (
    <Prefetch queries={["squad.players"]}>
      <SquadAlbum />
    </Prefetch>
  );
}
