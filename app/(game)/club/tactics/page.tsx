import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { TacticsScreen } from "@/components/career/tactics-screen";
import { OpenPromises } from "@/components/scenes/open-promises";

export const generateMetadata = titled("career.nav.tactics");

export default async function TacticsPage(): Promise<ReactNode> {
  await requireClub("/club/tactics");
  return (
    <Prefetch queries={["career.next", "squad.players", "squad.tactics", "scene.current"]}>
      <OpenPromises />
      <TacticsScreen />
    </Prefetch>
  );
}
