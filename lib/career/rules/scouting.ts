import { maxBy } from "@/lib/platform/rules/numbers";
import { SIDE_SIZE, type Formation } from "@/lib/squad/rules/formations";
import { DEFAULT_INSTRUCTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import { INSTRUCTIONS, type Instruction } from "@/lib/squad/rules/familiarity";
import { fullName } from "@/lib/squad/rules/names";
import { squadStrength } from "@/lib/squad/rules/pick-eleven";
import type { Position } from "@/lib/squad/rules/positions";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { unavailability } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";
import { CLEAR_FAVOURITE_GAP } from "./balance";
import type { Rival } from "./rivals";

interface Mention {
  readonly id: string;
  readonly name: string;
  readonly position: Position;
}

export interface Scouted extends Pick<Rival, "id" | "name" | "kit"> {
  readonly formation: Formation;
  readonly rating: number;
  readonly habits: readonly { name: Instruction; option: Instructions[Instruction] }[];
  readonly star: Mention;
  readonly weakest: Mention;
  readonly missing: readonly string[];
}

/** A squad's best eleven on paper, whoever is hurt or left out, so that fielding a weak side lowers no expectation. */
export function strengthOnPaper({ players }: SquadState): number {
  const registered = players.filter(({ onTrial }) => !onTrial);
  return squadStrength(registered.length >= SIDE_SIZE ? registered : players);
}

/** What any coach in the league knows of a rival: its shape and habits, how good it is, and who stands out. */
export function scout({ id, name, kit, squad }: Rival): Scouted {
  const { formation, eleven, instructions } = squad.lineup;
  const starters = squad.players
    .filter((player) => eleven.includes(player.id))
    .map((player) => ({ player, rating: bestPosition(player).rating }));
  const mention = (sign: number): Mention => {
    const { player } = maxBy(starters, ({ rating }) => sign * rating);
    return { id: player.id, name: fullName(player), position: player.position };
  };
  const habits = INSTRUCTIONS.filter((habit) => instructions[habit] !== DEFAULT_INSTRUCTIONS[habit]);
  return {
    id,
    name,
    kit,
    formation,
    rating: Math.floor(strengthOnPaper(squad)),
    habits: habits.map((habit) => ({ name: habit, option: instructions[habit] })),
    star: mention(1),
    weakest: mention(-1),
    missing: squad.players.filter((player) => unavailability(player)).map(fullName),
  };
}

export function oddsOf(ownRating: number, rivalRating: number): "favourites" | "even" | "underdogs" {
  if (Math.abs(ownRating - rivalRating) < CLEAR_FAVOURITE_GAP) return "even";
  return ownRating > rivalRating ? "favourites" : "underdogs";
}
