import type { BySide, Side } from "./pitch";

/** What is counted for each player. A side's figure is the sum of its players'. */
export const COUNTS = [
  "goals",
  "ownGoals",
  "assists",
  "shots",
  "shotsOnTarget",
  "passes",
  "passesCompleted",
  "crosses",
  "dribbles",
  "dribblesWon",
  "tackles",
  "interceptions",
  "headersWon",
  "saves",
  "conceded",
  "fouls",
  "offsides",
  "yellows",
  "reds",
] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export interface PlayerStatistics extends Counts {
  playerId: string;
  started: boolean;
  injured: boolean;
  minutes: number;
  /** Metres covered. */
  distance: number;
  /** What he has left, 0 to 100. */
  legs: number;
  /** 1 to 10, to one decimal. */
  rating: number;
}

/** Here `goals` is the score, so it includes the other side's own goals. */
export interface SideStatistics extends Counts {
  corners: number;
  /** Percent. */
  possession: number;
  /** The sum of its shots' chances. */
  expectedGoals: number;
  /** Everyone who has played, in team-sheet order. */
  players: PlayerStatistics[];
}

/** How a match stands, or how it ended. */
export interface Summary {
  score: BySide<number>;
  /** The side left with fewer than seven players, which loses 3–0. */
  forfeitedBy: Side | null;
  statistics: BySide<SideStatistics>;
}
