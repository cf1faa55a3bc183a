import { randomKit, type Kit } from "@/lib/clubs/rules/kit";
import type { Random } from "@/lib/platform/rules/random";
import type { Division } from "@/lib/squad/rules/balance";
import { generateSquad, leagueLevels } from "@/lib/squad/rules/generate-squad";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import { newSquadState, type SquadState } from "@/lib/squad/rules/state";
import { LEAGUE_SIZE, RIVAL_HABITS } from "./balance";

export interface Rival {
  readonly id: string;
  readonly name: string;
  readonly kit: Kit;
  /** The rating of the eleven that its means can keep up. */
  readonly level: number;
  readonly squad: SquadState;
}

const STYLES = ["UE", "CF", "CE", "AE", "FC", "UD", "Atlètic", "Racing", "Penya"];

// prettier-ignore
const PLACES = [
  "Vilabruna", "Torrefosca", "Riudemolls", "Sant Roc de Munt", "Can Garrofa", "Puigventós", "Valldecans", "Montpelat",
  "La Bòbila Vella", "Castellbuit", "Fontseca", "Els Tres Pins", "Pla del Fang", "Rocatorta", "Cala Boira", "Masgalí",
  "Santa Tecla del Pi", "Vilamandra", "Pont Trencat", "Les Xemeneies", "Collsegur", "Barri del Gas", "Torrent Fondo",
  "Vinyamorta", "Molí del Mig", "Serrallarga Alta", "Campdesal", "L'Ametllar",
];

interface Vacancies {
  readonly idPrefix: string;
  /** Names whose places no new club may come from. */
  readonly taken: readonly string[];
  readonly staying?: readonly Rival[];
}

/** The other clubs of a league. Those who stay take the levels nearest their own, and new ones fill the rest. */
export function inventRivals(
  random: Random,
  division: Division,
  { idPrefix, taken, staying = [] }: Vacancies,
): Rival[] {
  const levels = leagueLevels(division, LEAGUE_SIZE - 1);
  const kept = staying.map((rival) => {
    const gap = (level: number): number => Math.abs(level - rival.level);
    levels.sort((one, other) => gap(one) - gap(other));
    return { ...rival, level: levels.shift() ?? rival.level };
  });
  const isFree = (place: string): boolean => taken.every((name) => !name.toLowerCase().includes(place.toLowerCase()));
  const places = random.shuffle(PLACES.filter(isFree));
  const founded = random.shuffle(levels).map((level, index) => {
    const id = `${idPrefix}r${index}`;
    const squad = newSquadState(generateSquad(random, level, id), id, drawHabits(random));
    return { id, name: `${random.pick(STYLES)} ${places[index]}`, kit: randomKit(random), level, squad };
  });
  return [...kept, ...founded];
}

/** The neighbours: of all the rivals, those whom the club has known longest. */
export function derbyRivalOf(rivalIds: readonly string[]): string | undefined {
  return [...rivalIds].sort()[0];
}

/** Each rival departs from the usual way of playing in a few things, so that no two Sundays look alike. */
function drawHabits(random: Random): Instructions {
  const habits = random.shuffle(Object.entries(INSTRUCTION_OPTIONS)).slice(0, RIVAL_HABITS);
  const chosen = habits.map(([name, options]) => [name, random.pick<string>(options)]);
  return { ...DEFAULT_INSTRUCTIONS, ...Object.fromEntries(chosen) };
}
