import type { View } from "@/lib/game/types";

export type Place = View<"map.area">["places"][number];
export type Dot = View<"map.region">["dots"][number];
export type Mine = View<"map.mine">;
export type Arena = View<"arena.state">;
