import type { View } from "@/lib/game/types";

export type Overview = View<"ground.overview">;
export type GroundSummary = Overview["grounds"][number];

export const satelliteIdOf = ({ id, loyalty }: GroundSummary): string | undefined =>
  loyalty === null ? undefined : id;
