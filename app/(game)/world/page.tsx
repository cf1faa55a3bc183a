import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { addressOf, placeIn } from "@/components/rankings/address";
import { addressFor, stateIn } from "@/components/world/map/address";
import { MapScreen } from "@/components/world/map/map-screen";

export const generateMetadata = titled("world.map.title");

export default async function MapPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const asked = await searchParams;
  // The rankings once had this address.
  if ("board" in asked || "page" in asked) redirect(addressOf(placeIn(asked)));
  await requireClub(addressFor(stateIn(asked)));
  return (
    <Prefetch queries={["map.mine"]}>
      <MapScreen />
    </Prefetch>
  );
}
