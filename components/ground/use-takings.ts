import { useNow } from "@/components/ui/use-now";
import { fill } from "@/lib/ground/rules/production";
import type { Stock } from "@/lib/platform/rules/resources";
import type { OwnBuilding, OwnGroundView } from "./views";

/** What waits in a building this second, by the same rule as the server's. */
export function useTakings({ asOf, worldSpeed }: OwnGroundView): (building: OwnBuilding) => Stock {
  const now = useNow() ?? asOf;
  return (building) => fill(building, building.hourly, (now - asOf) * worldSpeed).takings;
}
