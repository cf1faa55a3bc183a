import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { DuelScreen } from "@/components/duels/duel-screen";

export const generateMetadata = titled("duel.page.title");

export default async function DuelPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireClub(`/duel/${id}`);
  return (
    <Prefetch queries={[["duel.state", { duelId: id }]]}>
      <DuelScreen duelId={id} />
    </Prefetch>
  );
}
