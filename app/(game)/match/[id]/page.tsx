import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ContinueButton } from "@/components/career/continue-button";
import { BeforeMatch } from "@/components/ground/arrival/before-match";
import { MatchScreen } from "@/components/match/match-screen";

export const generateMetadata = titled("match.pageTitle");

export default async function MatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireClub(`/match/${id}`);
  return (
    <Prefetch queries={[["match.state", { matchId: id }], "ground.mine"]}>
      <BeforeMatch key={id} matchId={id}>
        <MatchScreen matchId={id} next={<ContinueButton size="lg" />} />
      </BeforeMatch>
    </Prefetch>
  );
}
