import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { GhostBoardScreen } from "@/components/match/ghost-board/ghost-board-screen";

export const generateMetadata = titled("match.ghost.title");

export default async function GhostBoardPage(): Promise<ReactNode> {
  await requireClub("/club/ghost-board");
  return (
    <Prefetch queries={["match.ghostBoard"]}>
      <GhostBoardScreen />
    </Prefetch>
  );
}
