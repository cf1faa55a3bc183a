"use client";

import type { ReactElement } from "react";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Tier } from "@/lib/squad/rules/tiers";
import { drawPortrait } from "./draw/portrait";
import { OwnImage } from "./own-image";
import type { ArtProps } from "./pixel-image";

const BUST = { width: 32, height: 32, path: "M11 4h10l2 2v13l-3 4 7 2 2 3v4H3v-4l2-3 7-2-3-4V6z" };

/** 32 × 32 pixels at scale 1. */
export function Portrait({
  playerId,
  kit,
  tier,
  ...props
}: ArtProps & { playerId: string; kit: Kit; tier?: Tier }): ReactElement {
  return (
    <OwnImage
      outline={BUST}
      recipe={["portrait", playerId, kit, tier]}
      draw={() => drawPortrait(playerId, kit, undefined, tier)}
      {...props}
    />
  );
}
