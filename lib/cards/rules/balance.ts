import { DAY } from "@/lib/platform/rules/time";
import type { Tier } from "@/lib/squad/rules/tiers";

/** No goal pays a pack now, but a stored world may hold one. */
export const PACK_SOURCES = ["welcome", "shop", "season", "ladder", "recycling", "goal"] as const;
export type PackSource = (typeof PACK_SOURCES)[number];

interface TierTerms {
  /** A card's chance of being of this tier, in thousandths. */
  readonly odds: number;
  /** A new face's rating, and the euros a month that he asks. */
  readonly rating: { readonly min: number; readonly max: number };
  readonly asks: number;
  /** What a card gives when recycled. Three of one tier are worth one of the next, so fusing makes and loses none. */
  readonly pulp: number;
}

export const TIER_TERMS: Readonly<Record<Tier, TierTerms>> = {
  1: { odds: 700, rating: { min: 55, max: 68 }, asks: 0, pulp: 1 },
  2: { odds: 220, rating: { min: 64, max: 74 }, asks: 0, pulp: 3 },
  3: { odds: 65, rating: { min: 71, max: 80 }, asks: 50, pulp: 9 },
  4: { odds: 13, rating: { min: 78, max: 86 }, asks: 100, pulp: 27 },
  5: { odds: 2, rating: { min: 84, max: 92 }, asks: 150, pulp: 81 },
};

export const CARDS_A_PACK = 5;
export const CARDS_A_FUSION = 3;
/** One card is always a new face. This is each other card's chance of being one too. */
export const FURTHER_FACE_CHANCE = 0.08;
/** So that most of every pack is copies. */
export const MOST_FACES = 2;
export const FACE_AGES = { min: 19, max: 31 } as const;
export const GUARANTEE = { every: 10, tier: 3 } as const;

/** The day is the world's. */
export const PRICE = { first: 300, rise: 1.5, resetsEvery: DAY } as const;
export const PULP_A_PACK = 30;
/** Packs for a league season, by the lowest position that earns them. */
export const SEASON_PACKS = [
  { upTo: 1, packs: 3 },
  { upTo: 5, packs: 2 },
  { upTo: Infinity, packs: 1 },
] as const;

/** Spare copies and new faces together. */
export const ALBUM_ROOM = 1000;
export const PACKS_LISTED = 30;
export const OPENED_PACKS_KEPT_FOR = 30 * DAY;
