import type { BySide, Side } from "./pitch";

/** What is counted for each player. A side's figure is the sum of its players'. */
export class Counts {
  goals = 0;
  ownGoals = 0;
  assists = 0;
  shots = 0;
  shotsOnTarget = 0;
  passes = 0;
  passesCompleted = 0;
  crosses = 0;
  dribbles = 0;
  dribblesWon = 0;
  tackles = 0;
  interceptions = 0;
  headersWon = 0;
  saves = 0;
  conceded = 0;
  fouls = 0;
  offsides = 0;
  yellows = 0;
  reds = 0;
}
export const COUNTS = Object.keys(new Counts()) as (keyof Counts)[];

export interface PlayerStatistics extends Counts {
  playerId: string;
  started: boolean;
  injured: boolean;
  minutes: number;
  minutesOutOfPosition: number;
  /** Metres covered. */
  distance: number;
  /** What he has left, 0 to 100. */
  legs: number;
  /** 0 to 100. It brings rash tackles and cards. */
  frustration: number;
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
  /** Seconds that it had the ball in each cell of `HEAT_GRID`, row by row, attacking to the right. */
  heat: number[];
  /** Everyone who has played, in team-sheet order. */
  players: PlayerStatistics[];
}

/** How a match stands, or how it ended. */
export interface Summary {
  score: BySide<number>;
  /** The side left with fewer than seven players, which loses 3–0. */
  forfeitedBy: Side | null;
  /** Penalties scored, once a play-off has gone to them. They are no part of `score`. */
  shootOut: BySide<number> | null;
  statistics: BySide<SideStatistics>;
}

export const HEAT_GRID = { columns: 15, rows: 10 } as const;
