import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ClubFooting } from "@/components/alliance/diplomacy/club-footing";
import { FriendlyButton } from "@/components/duels/friendly-button";
import { VisitedGround } from "@/components/ground/visited-ground";

export const generateMetadata = titled("ground.visit.title");

export default async function VisitedGroundPage({
  params,
}: {
  params: Promise<{ clubId: string }>;
}): Promise<ReactNode> {
  // A home ground shares its club's id. A satellite has its own.
  const { clubId: groundId } = await params;
  const viewer = await requireClub(`/ground/${groundId}`);
  const clubId = (await load("ground.visit", { clubId: groundId })).club.id;
  return (
    <Prefetch
      queries={[
        ["ground.visit", { clubId: groundId }],
        ["alliance.footing", { clubId }],
      ]}
    >
      <VisitedGround
        groundId={groundId}
        actions={clubId !== viewer.clubId && <FriendlyButton clubId={clubId} size="sm" />}
      >
        <ClubFooting clubId={clubId} />
      </VisitedGround>
    </Prefetch>
  );
}
