import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { SquadAlbum } from "@/components/squad/squad-album";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("career.nav"))("squad") };
}

export default async function SquadPage(): Promise<ReactNode> {
  await requireClub("/club/squad");
  return (
    <Prefetch queries={["squad.players"]}>
      <SquadAlbum />
    </Prefetch>
  );
}
