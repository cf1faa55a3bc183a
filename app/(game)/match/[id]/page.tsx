import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ContinueButton } from "@/components/career/continue-button";
import { MatchScreen } from "@/components/match/match-screen";

export const generateMetadata = titled("match.pageTitle");

export default async function MatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireClub(`/match/${id}`);
  return (
    <Prefetch queries={[["match.state", { matchId: id }]]}>
      <MatchScreen matchId={id} next={<ContinueButton size="lg" />} />
    </Prefetch>
  );
}
