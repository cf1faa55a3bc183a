import type { View } from "@/lib/game/types";

export type Overview = View<"books.overview">;
