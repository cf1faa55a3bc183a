import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ReputationPage } from "@/components/trading/market/reputation-page";

export const generateMetadata = titled("market.nav.reputation");

export default async function Page({ params }: { params: Promise<{ club?: string[] }> }): Promise<ReactNode> {
  const { club = [] } = await params;
  const viewer = await requireClub(["/trade/reputation", ...club].join("/"));
  const clubId = club.join("/") || viewer.clubId;
  return (
    <Prefetch queries={[["market.reputation", { clubId }]]}>
      <ReputationPage clubId={clubId} isOwn={clubId === viewer.clubId} />
    </Prefetch>
  );
}
