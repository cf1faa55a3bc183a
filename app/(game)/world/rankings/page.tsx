import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { addressOf, placeIn } from "@/components/rankings/address";
import { Rankings } from "@/components/rankings/rankings";

export const generateMetadata = titled("rankings.title");

export default async function RankingsPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const place = placeIn(await searchParams);
  await requireClub(addressOf(place));
  return (
    <Prefetch queries={[["rankings.table", place]]}>
      <Rankings />
    </Prefetch>
  );
}
