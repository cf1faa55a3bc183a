import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Road } from "@/components/grounds/road";

export const generateMetadata = titled("satellite.road.title");

export default async function RoadPage({ searchParams }: SearchProps): Promise<ReactNode> {
  await requireClub("/world/grounds/road");
  const { to } = await searchParams;
  return (
    <Prefetch queries={["ground.overview"]}>
      <Road toId={typeof to === "string" ? to : undefined} />
    </Prefetch>
  );
}
