import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Founding } from "@/components/grounds/founding";
import { cellKey, CENTRE, isOnMap } from "@/lib/world/rules/map/cells";

export const generateMetadata = titled("satellite.found.title");

export default async function FoundSatellitePage({ searchParams }: SearchProps): Promise<ReactNode> {
  await requireClub("/world/grounds/found");
  const search = await searchParams;
  const asked = { x: Number(search.x), y: Number(search.y) };
  const isCell = Number.isInteger(asked.x) && Number.isInteger(asked.y) && isOnMap(asked);
  const { x, y } = isCell ? asked : ((await load("ground.overview")).grounds[0] ?? CENTRE);
  return (
    <Prefetch queries={["ground.overview", ["satellite.plots", { x, y }]]}>
      <Founding key={cellKey({ x, y })} start={{ x, y }} />
    </Prefetch>
  );
}
