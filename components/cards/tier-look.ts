import { TIER_RAMPS } from "@/components/art/cards/frame";
import { hex, PALETTE } from "@/components/art/palette";
import type { Tier } from "@/lib/squad/rules/tiers";

/** The colour of the light that a card of this tier gives off. */
export const glowOf = (tier: Tier): string => hex(PALETTE[tier <= 2 ? TIER_RAMPS[tier][2] : TIER_RAMPS[tier][1]]);
