import type { View } from "@/lib/game/types";

export type League = View<"ladder.league">;
export type Line = League["table"][number];
export type ClubRecord = View<"ladder.record">;
