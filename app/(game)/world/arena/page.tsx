import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ArenaScreen } from "@/components/world/arena/arena-screen";

export const generateMetadata = titled("world.arena.title");

export default async function ArenaPage(): Promise<ReactNode> {
  await requireClub("/world/arena");
  return (
    <Prefetch queries={["arena.state", "map.mine"]}>
      <ArenaScreen />
    </Prefetch>
  );
}
