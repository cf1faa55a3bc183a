import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { PublicProfile } from "@/components/alliance/public-profile";

export const generateMetadata = titled("alliance.title");

export default async function AllianceProfilePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireClub(`/alliance/${id}`);
  return (
    <Prefetch queries={["alliance.mine", ["alliance.profile", { allianceId: id }]]}>
      <PublicProfile allianceId={id} />
    </Prefetch>
  );
}
