import { FEELINGS } from "./balance";
import type { Personality } from "./character";

/** What he likes in training, what he is sensitive to, and how he is in company. Each from −2 to +2. */
// prettier-ignore
export const MODIFIERS = [
  "intensity", "physical", "tactics", "fun", "rest",
  "playingTime", "results", "quality", "improvement", "authority",
  "conflict", "sociability", "influence",
] as const;
export type Modifier = (typeof MODIFIERS)[number];

// prettier-ignore
const ROWS: Record<Personality, readonly number[]> = {
  //              int phy tac fun rest play res qual imp auth con soc inf
  professional:  [ 1,  1,  2, -1,  0,   0,  0,  2,  1,  1,  -1, -1,  1],
  grafter:       [ 2,  2,  0, -1, -2,  -1,  0,  1,  1,  0,  -1,  0,  0],
  ambitious:     [ 1,  0,  1, -1, -1,   2,  1,  1,  2,  0,   1, -1,  0],
  competitive:   [ 2,  1,  0,  0, -1,   1,  2,  0,  0,  0,   1,  0,  1],
  partyAnimal:   [-2, -2, -1,  2,  1,  -1, -1, -1, -1, -1,   0,  2,  1],
  lazy:          [-2, -2, -1,  1,  2,  -2, -1, -2, -1,  0,  -1,  0, -1],
  veteran:       [-1, -2,  1,  1,  2,   1, -1,  1, -2,  1,   0,  1,  2],
  leader:        [ 1,  0,  1,  0, -1,   1,  1,  1,  0,  2,  -2,  1,  2],
  sociable:      [-1,  0, -1,  2,  0,   0,  0,  0,  0,  0,  -2,  2,  0],
  individualist: [ 0,  0, -2,  1,  0,   2, -2,  0,  2, -1,   1, -2, -1],
  hothead:       [ 2,  1, -2,  0, -1,   1,  2,  0,  0,  2,   2,  0,  0],
  indifferent:   [ 0, -1, -1,  0,  1,  -2, -2, -2, -2, -2,  -1, -1, -2],
};

/** How fast a match frustrates him, on the same scale. */
// prettier-ignore
export const TEMPERS: Readonly<Record<Personality, number>> = {
  hothead: 2, competitive: 1, individualist: 1, ambitious: 0.5, partyAnimal: 0, grafter: 0,
  leader: 0, lazy: -0.5, sociable: -0.5, veteran: -1, professional: -1, indifferent: -1.5,
};

export function modifier({ personality }: { personality: Personality }, name: Modifier): number {
  return ROWS[personality][MODIFIERS.indexOf(name)] ?? 0;
}

/** What a modifier multiplies a feeling by: from a half to one and a half. */
export function sensitivity(player: { personality: Personality }, name: Modifier): number {
  return 1 + FEELINGS.sensitivity * modifier(player, name);
}
