import type { Random } from "@/lib/platform/rules/random";
import { DAY } from "@/lib/platform/rules/time";
import { clampAttribute, shownAttributes } from "@/lib/squad/rules/attributes";
import { mapPlayers, type SquadState } from "@/lib/squad/rules/state";
import { SQUAD_RATING } from "./balance";

export function ratingWanted(clubhouse: number, worldAge: number): number {
  const { first, aClubhouseLevel, aDay, mostFromAge } = SQUAD_RATING;
  return first + clubhouse * aClubhouseLevel + Math.min(mostFromAge, (worldAge / DAY) * aDay);
}

/** Everyone gains a point in one attribute. */
export function improved(squad: SquadState, random: Random): SquadState {
  return mapPlayers(squad, (player) => {
    const name = random.pick(shownAttributes(player.position === "GK").flatMap(({ attributes }) => attributes));
    return { ...player, attributes: { ...player.attributes, [name]: clampAttribute(player.attributes[name] + 1) } };
  });
}
