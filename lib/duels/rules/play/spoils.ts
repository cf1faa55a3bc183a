import type { BySide } from "@/lib/match/rules/pitch";
import { clamp } from "@/lib/platform/rules/numbers";
import { ROUT_MARGIN, SHIELD, TROPHIES } from "./balance";

export const DUEL_KINDS = ["awayDay", "challenge", "friendly"] as const;
export type DuelKind = (typeof DUEL_KINDS)[number];

export const STARS = [0, 1, 2, 3] as const;
export type Stars = (typeof STARS)[number];

/** The attacker is the away side. */
export function starsFor({ home, away }: BySide<number>): Stars {
  if (away <= home) return away > 0 ? 1 : 0;
  return home === 0 || away - home >= ROUT_MARGIN ? 3 : 2;
}

/** Beating a better side is worth more, so that picking on the weak pays least. */
export function trophiesFor(score: BySide<number>, ratings: BySide<number>): BySide<number> {
  const { mostForRating } = TROPHIES;
  const homeEdge = clamp(Math.round(ratings.home - ratings.away), -mostForRating, mostForRating);
  return {
    home: score.home > score.away ? TROPHIES.defence - homeEdge : 0,
    away: score.away > score.home ? TROPHIES.attack[starsFor(score)] + homeEdge : 0,
  };
}

/** In world milliseconds: 0 unless the defender lost both the match and real loot. */
export function shieldTime({ home, away }: BySide<number>, looted: number, realLoot: number): number {
  if (away <= home || looted < realLoot) return 0;
  return Math.min(SHIELD.most, SHIELD.least + (away - home - 1) * SHIELD.aGoal);
}
