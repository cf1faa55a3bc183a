import type { View } from "@/lib/game/types";

export type Table = View<"rankings.table">;
export type Line = Table["lines"][number];
export type Point = View<"rankings.history">["points"][number];
