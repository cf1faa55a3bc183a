import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { ClubFooting } from "@/components/alliance/diplomacy/club-footing";
import { VisitedGround } from "@/components/ground/visited-ground";

export const generateMetadata = titled("ground.visit.title");

export default async function VisitedGroundPage({
  params,
}: {
  params: Promise<{ clubId: string }>;
}): Promise<ReactNode> {
  const { clubId } = await params;
  await requireClub(`/ground/${clubId}`);
  return (
    <Prefetch
      queries={[
        ["ground.visit", { clubId }],
        ["alliance.footing", { clubId }],
      ]}
    >
      <VisitedGround clubId={clubId}>
        <ClubFooting clubId={clubId} />
      </VisitedGround>
    </Prefetch>
  );
}
