import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { PlansDesk } from "@/components/joint/plans-desk";
import { cellIn } from "@/lib/world/rules/map/places";
import { OfficePage } from "../../room-page";

export const generateMetadata = titled("plan.desk.title");

export default async function PlansDeskPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { x, y } = await searchParams;
  await requireClub("/alliance/office/plans");
  return (
    <OfficePage permission="planAttacks" queries={["alliance.plans", "alliance.forces"]}>
      <PlansDesk target={cellIn(`${x} ${y}`)} />
    </OfficePage>
  );
}
