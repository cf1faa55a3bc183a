import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { DuelsPage } from "@/components/duels/duels-page";

export const generateMetadata = titled("duel.list.title");

export default async function Duels(): Promise<ReactNode> {
  await requireClub("/world/duels");
  return (
    <Prefetch queries={[["duel.list", { skip: 0 }]]}>
      <DuelsPage />
    </Prefetch>
  );
}
