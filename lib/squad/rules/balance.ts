import type { Position } from "./positions";

export const DIVISIONS = ["quarta", "tercera", "segona", "primera", "elit"] as const;
export type Division = (typeof DIVISIONS)[number];

const QUARTA_LEVELS = { min: 58, max: 75 };
const LEVELS_A_DIVISION = 4;

/** The average rating of the weakest and of the strongest eleven in a division. */
export function divisionLevels(division: Division): { min: number; max: number } {
  const rise = DIVISIONS.indexOf(division) * LEVELS_A_DIVISION;
  return { min: QUARTA_LEVELS.min + rise, max: QUARTA_LEVELS.max + rise };
}

export interface SquadPlace {
  readonly position: Position;
  readonly number: number;
  readonly secondary?: Position;
  /** Only a reserve can be the one on trial, so the first eleven is always registered. */
  readonly reserve?: true;
}

/** 2 keepers, 4 centre backs, 4 full backs, 5 midfielders, 2 wingers and 3 strikers. */
export const SQUAD_PLACES: readonly SquadPlace[] = [
  { position: "GK", number: 1 },
  { position: "GK", number: 13, reserve: true },
  { position: "CB", number: 4 },
  { position: "CB", number: 5 },
  { position: "CB", number: 15, reserve: true },
  { position: "CB", number: 20, reserve: true },
  { position: "RB", number: 2, secondary: "RWB" },
  { position: "LB", number: 3, secondary: "LWB" },
  { position: "RB", number: 12, reserve: true },
  { position: "LB", number: 17, reserve: true },
  { position: "DM", number: 6, secondary: "CM" },
  { position: "CM", number: 8 },
  { position: "AM", number: 10, secondary: "CM" },
  { position: "CM", number: 14, reserve: true },
  { position: "CM", number: 16, reserve: true },
  { position: "RW", number: 7, secondary: "RM" },
  { position: "LW", number: 11, secondary: "LM" },
  { position: "ST", number: 9 },
  { position: "ST", number: 19 },
  { position: "ST", number: 18, reserve: true },
];

export const GENERATION = {
  ages: { min: 20, max: 36 },
  veteranFromAge: 32,
  /** In rating points. */
  spreadBetweenPlayers: 4,
  reserveGap: 4,
  /** In attribute points. */
  spreadBetweenAttributes: 1.4,
  /** How far below his level a player is at what his position never asks of him, and at what it seldom does. */
  unusedGap: 4,
  minorGap: 1.5,
  minorWeight: 2.5,
  outfielderInGoal: 3,
  secondaryPositionChance: 0.3,
  traitChance: 0.55,
  twoFootedChance: 0.08,
  wrongSidedChance: 0.15,
} as const;

export const FIRST_SQUAD_TRIALISTS = 3;
export const CALL_UP_SIZE = { min: 11, max: 18 } as const;
export const BENCH_SIZE = CALL_UP_SIZE.max - CALL_UP_SIZE.min;
export const PLAYER_NAME = { min: 1, max: 30 } as const;
