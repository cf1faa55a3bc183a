import type { ReactNode } from "react";
import { PixelImage, type ArtProps } from "@/components/art/pixel-image";
import type { CastId } from "@/lib/career/rules/scenes/cast";
import { drawCastMember } from "./draw-cast";

/** 32 × 32 pixels at scale 1. */
export function CastPortrait({ id, ...props }: ArtProps & { id: CastId }): ReactNode {
  return <PixelImage pixels={drawCastMember(id)} {...props} />;
}
