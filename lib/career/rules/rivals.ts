import { randomKit, type Kit } from "@/lib/clubs/rules/kit";
import type { Random } from "@/lib/platform/rules/random";
import type { Division } from "@/lib/squad/rules/balance";
import { generateSquad, leagueLevels } from "@/lib/squad/rules/generate-squad";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import type { Player } from "@/lib/squad/rules/player";
import { LEAGUE_SIZE, RIVAL_HABITS } from "./balance";

export interface Rival {
  readonly id: string;
  readonly name: string;
  readonly kit: Kit;
  readonly instructions: Instructions;
  readonly squad: readonly Player[];
}

const STYLES = ["UE", "CF", "CE", "AE", "FC", "UD", "Atlètic", "Racing", "Penya"];

// prettier-ignore
const PLACES = [
  "Vilabruna", "Torrefosca", "Riudemolls", "Sant Roc de Munt", "Can Garrofa", "Puigventós", "Valldecans", "Montpelat",
  "La Bòbila Vella", "Castellbuit", "Fontseca", "Els Tres Pins", "Pla del Fang", "Rocatorta", "Cala Boira", "Masgalí",
  "Santa Tecla del Pi", "Vilamandra", "Pont Trencat", "Les Xemeneies", "Collsegur", "Barri del Gas", "Torrent Fondo",
  "Vinyamorta", "Molí del Mig", "Serrallarga Alta", "Campdesal", "L'Ametllar",
];

/** The other clubs of a league, in no order. Between them they span the levels of the division. */
export function inventRivals(random: Random, division: Division, club: { id: string; name: string }): Rival[] {
  const places = random.shuffle(PLACES.filter((place) => !club.name.toLowerCase().includes(place.toLowerCase())));
  return random.shuffle(leagueLevels(division, LEAGUE_SIZE - 1)).map((level, index) => {
    const id = `${club.id}-r${index + 1}`;
    const name = `${random.pick(STYLES)} ${places[index]}`;
    return {
      id,
      name,
      kit: randomKit(random),
      instructions: drawHabits(random),
      squad: generateSquad(random, level, id),
    };
  });
}

/** Each rival departs from the usual way of playing in a few things, so that no two Sundays look alike. */
function drawHabits(random: Random): Instructions {
  const habits = random.shuffle(Object.entries(INSTRUCTION_OPTIONS)).slice(0, RIVAL_HABITS);
  const chosen = habits.map(([name, options]) => [name, random.pick<string>(options)]);
  return { ...DEFAULT_INSTRUCTIONS, ...Object.fromEntries(chosen) };
}
