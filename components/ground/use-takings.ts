import { useNow } from "@/components/ui/use-now";
import { isFrozen, modifiersOf } from "@/lib/ground/rules/modifiers";
import { feed, fill } from "@/lib/ground/rules/production";
import type { Stock } from "@/lib/platform/rules/resources";
import type { OwnBuilding, OwnGroundView } from "./views";

/** What waits in a building this second, by the same rule as the server's. */
export function useTakings(ground: OwnGroundView): (building: OwnBuilding) => Stock {
  const now = useNow() ?? ground.asOf;
  const elapsed = isFrozen(ground) ? 0 : Math.max(0, Math.floor((now - ground.asOf) * ground.worldSpeed));
  return (building) =>
    building.kind === "allotment" && modifiersOf(ground).upkeep > 0
      ? feed(ground, building, elapsed).till.takings
      : fill(building, building.hourly, elapsed).takings;
}
