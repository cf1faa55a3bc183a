import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ContinueButton } from "@/components/career/continue-button";
import { MatchScreen } from "@/components/match/match-screen";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("match"))("pageTitle") };
}

export default async function MatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireClub(`/match/${id}`);
  return (
    <Prefetch queries={[["match.state", { matchId: id }]]}>
      <MatchScreen matchId={id} next={<ContinueButton size="lg" />} />
    </Prefetch>
  );
}
