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

export function middleOf(division: Division): number {
  const { min, max } = divisionLevels(division);
  return (min + max) / 2;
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

export const MAX_REGISTERED = 25;
/** New registrations: in the summer, which lasts until the first league match, and then during the season. */
export const SIGNINGS = { summer: 5, season: 3 } as const;
export const MAX_SQUAD = 32;
/** Nobody is released from a squad this small. */
export const FEWEST_KEPT = 16;
export const MAX_BONUS = 2;

/** What age and the base already reached multiply consolidation by. */
export const APTITUDE = {
  byAge: [
    { upTo: 20, factor: 1.4 },
    { upTo: 23, factor: 1.25 },
    { upTo: 27, factor: 1.1 },
    { upTo: 30, factor: 1 },
    { upTo: 33, factor: 0.75 },
    { upTo: Infinity, factor: 0.5 },
  ],
  byBase: [
    { upTo: 8, factor: 1.25 },
    { upTo: 12, factor: 1 },
    { upTo: 15, factor: 0.7 },
    { upTo: 16, factor: 0.45 },
    { upTo: 17, factor: 0.3 },
    { upTo: 18, factor: 0.15 },
    { upTo: 19, factor: 0.05 },
  ],
} as const;

export const TIER_GAINS = {
  /** The experience that fills each tier's bar, from Bronze. */
  bars: [30, 90, 240, 540, 1100],
  fullMatch: 5,
  /** Consolidation progress on each of this many attributes, before aptitude. A full bar's is multiplied by its tier. */
  attributes: 3,
  forAFullBar: 8,
  forANewTier: 50,
  fasterATier: 0.1,
} as const;

export const NEWCOMER = { happiness: 60, authority: 55, condition: 72, fatigue: 0 } as const;

/** Each step takes these points off every physical attribute, for condition below it or fatigue from it. */
export const PHYSICAL_PENALTIES = [
  { conditionBelow: 40, fatigueFrom: 85, points: 2.5 },
  { conditionBelow: 55, fatigueFrom: 70, points: 1.5 },
  { conditionBelow: 70, fatigueFrom: 50, points: 0.75 },
  { conditionBelow: 85, fatigueFrom: 30, points: 0.25 },
] as const;

export const BODY = {
  /** A free day keeps this share of fatigue, and then takes off some more. */
  freeDay: { keeps: 0.93, less: 6.5 },
  fullMatch: { fatigue: 24, condition: 2 },
  conditionLostAWeek: 0.07,
  /** Each point of stamina over the ordinary spares this share of the fatigue. */
  stamina: { ordinary: 12, spares: 0.03 },
  fragileRisk: 2,
  bestPhysioSaves: 0.45,
} as const;

/** In weeks. The weights say how often each kind is the one. */
export const INJURIES = {
  knock: { weight: 8, min: 1, max: 1 },
  calf: { weight: 4, min: 1, max: 3 },
  back: { weight: 2, min: 1, max: 2 },
  ankle: { weight: 4, min: 2, max: 4 },
  hamstring: { weight: 3, min: 3, max: 5 },
  knee: { weight: 1, min: 6, max: 12 },
} as const;

export const DISCIPLINE = { yellowsForBan: 5, matches: 1 } as const;

export const FEELINGS = {
  /** Each step of a personality's sensitivity makes a feeling this much stronger. */
  sensitivity: 0.25,
  results: { win: 4, draw: 1, loss: -3 },
  authority: { win: 0.6, draw: 0.1, loss: -0.35 },
  /** A win is celebrated together, and a defeat is someone's fault. */
  teammates: { win: 0.8, draw: 0, loss: -0.6 },
  friendlyShare: 0.5,
  playingTime: { called: 0.5, started: 2.5, cameOn: 1, unused: -1.5, leftOut: -4, leftOutAgain: -2 },
  /** Someone among the best eleven takes being dropped this much harder. */
  droppedStarter: 1.5,
  leftOutAuthority: -1.5,
  mateReleased: -3,
  minutesOfAStarter: 55,
  /** Each week every part goes this share of the way back to a newcomer's. */
  fades: 0.05,
  /** A week's pull on authority for each point that happiness is above or below a newcomer's. */
  moodOnAuthority: 0.025,
  /** A week's pull on the teammates part for each step by which the squad is more sociable than quarrelsome. */
  company: 0.6,
  remembered: 6,
} as const;

export const FORM = { matches: 5, ordinaryMark: 6.5, pointsAMark: 25 } as const;

export const FAMILIARITY = {
  start: { inUse: 45, other: 25, setPieces: 30 },
  instructionsShare: 0.8,
  lostAWeek: 2,
  floorOfBest: 0.45,
  relearning: { min: 1.25, max: 1.5 },
  setPieces: { lostAWeek: 3, fromIdleWeek: 3 },
  fromAMatch: 1,
  /** The share of his tactical rating that a player who knew nothing of the tactics would lose. */
  ratingAtStake: 0.12,
} as const;

export const SUMMER = {
  /** The chance of losing a point, for each year of age past `from`. */
  decline: { from: 28, physical: 0.16, other: 0.07 },
  retirement: { from: 33, aYear: 0.22 },
  /** Under this happiness a player may walk, and at zero he surely does. */
  walksUnder: 40,
  /** The share of a happiness part's distance from ordinary that is still felt in August. */
  remembered: 0.4,
  fewestArrivals: 3,
  /** How far under the club's level a newcomer is, and a junior further still. */
  newcomerGap: 6,
  junior: { chance: 0.4, ages: { min: 18, max: 20 }, gap: 3 },
  /** A computer club's recruits make up this many times what its eleven is short of its level. */
  recruitingZeal: 2.5,
} as const;

/** A player rated this far above the middle of his division has outgrown it. */
export const OUTGROWN_FROM = 7;
/** The chance that he leaves, for each point beyond that. Full happiness would cut it by `loyalty`. */
export const SUITORS = { aPoint: 0.25, loyalty: 0.6, upToAge: 31, most: 3 } as const;

export const STAND_IN_RATING = 45;

/** What a place in the assistant's eleven is worth, in attribute points, for each point of these. */
export const ROTATION = { fatigue: -0.012, wantsMinutes: 0.02 } as const;

/** The share of an attribute's bonus that goes in a week without work on it. */
export const BONUS_LOST = { idle: 0.3, trained: 0.3, complete: 0.15 } as const;

/** Where the five words for each figure change. Those of the body change where a penalty begins. */
export const VITAL_STEPS = {
  happiness: [30, 45, 62, 78],
  authority: [20, 35, 60, 80],
  form: [25, 42, 58, 75],
  condition: PHYSICAL_PENALTIES.map(({ conditionBelow }) => conditionBelow),
  fatigue: PHYSICAL_PENALTIES.map(({ fatigueFrom }) => fatigueFrom),
} as const;
