/** What is kept of a player's match, and added up over a season. */
// prettier-ignore
export const TALLIES = [
  "minutes", "goals", "assists", "shots", "passesCompleted", "tackles", "saves", "conceded", "yellows", "reds",
] as const;
export type Tally = (typeof TALLIES)[number];

export interface Performance extends Readonly<Record<Tally, number>> {
  readonly playerId: string;
  /** His mark, from 1 to 10. */
  readonly rating: number;
}

/** A player's performances in one season. Here the rating is their mean. */
export interface SeasonRecord extends Performance {
  readonly season: number;
  readonly matches: number;
}

export function talliesFrom<Value>(valueOf: (tally: Tally) => Value): Record<Tally, Value> {
  return Object.fromEntries(TALLIES.map((tally) => [tally, valueOf(tally)])) as Record<Tally, Value>;
}
