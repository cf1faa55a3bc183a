import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { GoalsScreen } from "@/components/goals/goals-screen";
import { CastSticker } from "@/components/scenes/cast-sticker";

export const generateMetadata = titled("goals.title");

export default async function GoalsPage(): Promise<ReactNode> {
  await requireClub("/goals");
  return (
    <Prefetch queries={["goals.mine"]}>
      <GoalsScreen president={<CastSticker id="president" />} />
    </Prefetch>
  );
}
