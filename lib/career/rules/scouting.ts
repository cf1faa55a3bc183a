import type { Formation } from "@/lib/squad/rules/formations";
import { fullName } from "@/lib/squad/rules/names";
import { bestEleven } from "@/lib/squad/rules/pick-eleven";
import type { Position } from "@/lib/squad/rules/positions";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { CLEAR_FAVOURITE_GAP } from "./balance";
import type { Rival } from "./rivals";

interface Scouted extends Pick<Rival, "id" | "name" | "kit"> {
  readonly formation: Formation;
  readonly rating: number;
  readonly star: { readonly id: string; readonly name: string; readonly position: Position };
}

/** What any coach in the league knows of a rival: its shape, roughly how good it is, and who to watch. */
export function scout({ id, name, kit, squad }: Rival): Scouted {
  const { formation, rating, players } = bestEleven(squad);
  const star = players.reduce((best, next) => (bestPosition(next).rating > bestPosition(best).rating ? next : best));
  return {
    id,
    name,
    kit,
    formation,
    rating: Math.floor(rating),
    star: { id: star.id, name: fullName(star), position: star.position },
  };
}

export function oddsOf(ownRating: number, rivalRating: number): "favourites" | "even" | "underdogs" {
  if (Math.abs(ownRating - rivalRating) < CLEAR_FAVOURITE_GAP) return "even";
  return ownRating > rivalRating ? "favourites" : "underdogs";
}
