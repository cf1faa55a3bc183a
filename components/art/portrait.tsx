import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import { drawPortrait } from "./draw/portrait";
import { type ArtProps, PixelImage } from "./pixel-image";

/** 32 × 32 pixels at scale 1. */
export function Portrait({ playerId, kit, ...props }: ArtProps & { playerId: string; kit: Kit }): ReactElement {
  return <PixelImage pixels={drawPortrait(playerId, kit)} {...props} />;
}
