import type { View } from "@/lib/game/types";

export type OwnGroundView = View<"ground.mine">;
export type OwnBuilding = OwnGroundView["buildings"][number];
export type GroundFootballer = View<"ground.footballers">["footballers"][number];
