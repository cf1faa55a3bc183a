import { clamp, sum } from "@/lib/platform/rules/numbers";
import { TIER_GAINS } from "./balance";

/** A card's rarity, from Bronze to Legend. It says nothing of how good the player is. */
export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_NAMES = { 1: "bronze", 2: "silver", 3: "gold", 4: "diamond", 5: "legend" } as const;

export const tierAbove = (tier: Tier): Tier | undefined => TIERS[TIERS.indexOf(tier) + 1];

/** The experience at which a tier's bar begins, and so what a player has who arrives in that tier. */
export function barStart(tier: Tier): number {
  return sum(TIER_GAINS.bars.slice(0, tier - 1));
}

export interface ExperienceBar {
  readonly filled: number;
  readonly size: number;
}

/** Experience beyond a full bar is kept, and shows in the next one once he has risen. */
export function experienceBar(tier: Tier, experience: number): ExperienceBar {
  const size = TIER_GAINS.bars[tier - 1] ?? 0;
  return { filled: clamp(experience - barStart(tier), 0, size), size };
}

export const isFull = ({ filled, size }: ExperienceBar): boolean => filled === size;

export function matchExperience(minutes: number): number {
  return Math.ceil(Math.min(1, minutes / 90) * TIER_GAINS.fullMatch);
}
