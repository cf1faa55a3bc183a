import type { Random } from "@/lib/platform/rules/random";
import { OUTGROWN_FROM, SUITORS } from "./balance";
import type { SquadPlayer } from "./life";
import { happinessOf } from "./mood";
import { positionRating } from "./ratings";

/** The rating points by which he is too good for a division whose middling side is of this level. */
export function outgrownBy(player: SquadPlayer, level: number): number {
  return Math.max(0, positionRating(player, player.position) - level - OUTGROWN_FROM);
}

/** The chance that he takes a richer club's offer in the summer, if his own plays among sides of this level. */
export function temptation(player: SquadPlayer, level: number): number {
  const isUnderContract = player.asks > 0;
  if (isUnderContract || player.onTrial || player.life.standIn || player.age > SUITORS.upToAge) return 0;
  return Math.min(1, outgrownBy(player, level) * SUITORS.aPoint) * (1 - (SUITORS.loyalty * happinessOf(player)) / 100);
}

/** Those who go. The most tempted are asked first, and no summer takes more than a few. */
export function luredAway(players: readonly SquadPlayer[], level: number, random: Random): SquadPlayer[] {
  return players
    .map((player) => ({ player, chance: temptation(player, level) }))
    .sort((one, other) => other.chance - one.chance)
    .filter(({ chance }) => random.chance(chance))
    .slice(0, SUITORS.most)
    .map(({ player }) => player);
}
