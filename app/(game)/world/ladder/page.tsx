import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Ladder } from "@/components/ladder/ladder";

export const generateMetadata = titled("ladder.title");

export default async function LadderPage(): Promise<ReactNode> {
  await requireClub("/world/ladder");
  return (
    <Prefetch queries={["ladder.league", "ladder.record"]}>
      <Ladder />
    </Prefetch>
  );
}
