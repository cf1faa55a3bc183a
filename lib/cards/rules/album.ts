import { sumBy } from "@/lib/platform/rules/numbers";
import type { Player } from "@/lib/squad/rules/player";
import { experienceBar, isFull, tierAbove, type Tier } from "@/lib/squad/rules/tiers";
import { CARDS_A_FUSION, PULP_A_PACK, TIER_TERMS } from "./balance";

/** A player's own card has his id, and so has a new face's. */
export interface Card {
  readonly id: string;
  readonly kind: "own" | "spare" | "face";
  readonly playerId: string;
  readonly tier: Tier;
}

export const ownCard = ({ id, tier }: Pick<Player, "id" | "tier">): Card => ({ id, kind: "own", playerId: id, tier });

export type Fusion =
  | { readonly problem: "unlikeCards" | "topTier" }
  | { readonly problem: "barNotFull"; readonly missing: number }
  | { readonly problem?: undefined; readonly rises: Card; readonly to: Tier; readonly spent: readonly Card[] };

/** What comes of three different cards. `experience` is their player's. His own card, if it is among them, rises. */
export function fuse(cards: readonly Card[], experience: number): Fusion {
  const rises = cards.find(({ kind }) => kind === "own") ?? cards[0];
  const alike = cards.filter(({ playerId, tier }) => playerId === rises?.playerId && tier === rises.tier);
  if (!rises || cards.length !== CARDS_A_FUSION || alike.length < cards.length) return { problem: "unlikeCards" };
  const to = tierAbove(rises.tier);
  if (!to) return { problem: "topTier" };
  const bar = experienceBar(rises.tier, experience);
  if (rises.kind === "own" && !isFull(bar)) return { problem: "barNotFull", missing: bar.size - bar.filled };
  return { rises, to, spent: cards.filter((card) => card !== rises) };
}

/** The three of a tier to fuse from one player's cards, if he has three. They include his own whenever they can. */
export function threeOf(cards: readonly Card[], tier: Tier): Card[] | undefined {
  const alike = cards.filter((card) => card.tier === tier);
  alike.sort((one, other) => Number(other.kind === "own") - Number(one.kind === "own"));
  return alike.length >= CARDS_A_FUSION && tierAbove(tier) ? alike.slice(0, CARDS_A_FUSION) : undefined;
}

export const pulpOf = (cards: readonly Pick<Card, "tier">[]): number =>
  sumBy(cards, ({ tier }) => TIER_TERMS[tier].pulp);

/** What doesn't make a whole pack is kept for the next time. */
export function recycle(cards: readonly Pick<Card, "tier">[], pulp: number): { packs: number; pulp: number } {
  const total = pulp + pulpOf(cards);
  return { packs: Math.floor(total / PULP_A_PACK), pulp: total % PULP_A_PACK };
}

/** Who gets the spare cards of a player who has gone: the youngest, and of two the same age the registered one. */
export function juniorOf<Man extends Player>(squad: readonly Man[]): Man | undefined {
  return squad.toSorted((one, other) => one.age - other.age || Number(one.onTrial) - Number(other.onTrial))[0];
}
