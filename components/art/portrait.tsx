import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Tier } from "@/lib/squad/rules/tiers";
import { drawPortrait } from "./draw/portrait";
import { type ArtProps, KeptImage } from "./pixel-image";

/** 32 × 32 pixels at scale 1. */
export function Portrait({
  playerId,
  kit,
  tier,
  ...props
}: ArtProps & { playerId: string; kit: Kit; tier?: Tier }): ReactElement {
  return (
    <KeptImage
      recipe={["portrait", playerId, kit, tier]}
      draw={() => drawPortrait(playerId, kit, undefined, tier)}
      {...props}
    />
  );
}
