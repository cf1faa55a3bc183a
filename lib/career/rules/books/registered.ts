import type { SquadPlayer } from "@/lib/squad/rules/life";
import { positionRating } from "@/lib/squad/rules/ratings";
import type { SquadState } from "@/lib/squad/rules/state";

/** Those who belong to the club, the best first. Trialists and stand-ins pay no fees and star in no stories. */
export function registered({ players }: SquadState): SquadPlayer[] {
  return players
    .filter(({ onTrial, life }) => !onTrial && !life.standIn)
    .map((player) => ({ player, rating: positionRating(player, player.position) }))
    .sort((one, other) => other.rating - one.rating)
    .map(({ player }) => player);
}
