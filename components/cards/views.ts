import type { View } from "@/lib/game/types";

export type Shelf = View<"cards.packs">;
export type Album = View<"cards.album">;
export type AlbumPlayer = Album["players"][number];
export type Face = Album["faces"][number];
