import type { Counts } from "../../rules/statistics";

export const ORDINARY_ATTRIBUTE = 14;

/** The attributes behind each ability, in percent. */
export const ABILITY_WEIGHTS = {
  pace: { pace: 100 },
  agility: { agility: 100 },
  stamina: { stamina: 100 },
  effort: { intensity: 100 },
  composure: { mentality: 100 },
  positioning: { marking: 50, communication: 25, mentality: 25 },
  dribbling: { dribbling: 30, pace: 22, technique: 20, agility: 18, mentality: 10 },
  tackling: { tackling: 28, marking: 26, pace: 18, agility: 14, mentality: 14 },
  strength: { strength: 70, intensity: 30 },
  aerial: { aerialReach: 60, strength: 25, intensity: 15 },
  touch: { technique: 75, agility: 10, mentality: 15 },
  passing: { passing: 70, technique: 15, mentality: 15 },
  finishing: { finishing: 70, technique: 15, mentality: 15 },
  setPieces: { setPieces: 75, technique: 15, mentality: 10 },
  saves: { saves: 80, mentality: 20 },
  claiming: { keeperAerial: 70, communication: 30 },
  footwork: { footwork: 85, mentality: 15 },
};

/** Points added to each player's own mentality and intensity. This is all there is to mood and to playing at home. */
export const HEART = { homeCrowd: 2.3, perCaptainPoint: 0.05, ordinaryMood: 50, perMood: 0.04 };

/** For each point of familiarity above the ordinary: the share of errors of position spared, and points at set pieces. */
export const FAMILIARITY = { ordinary: 60, stray: 0.008, setPieces: 0.06 };

/** It runs from 0 to 1. */
export const FRUSTRATION = {
  fouled: 0.09,
  missed: 0.04,
  missedPerChance: 0.3,
  conceded: 0.08,
  perTemper: 0.35,
  /** The share of it that fades each second. */
  fading: 0.0004,
  /** What a furious man's chance of fouling, and of being booked for it, gains over a calm one's. */
  rashness: 1.5,
  dissent: 0.8,
};

export const BODY = {
  topSpeed: 7.2,
  speedPerPoint: 0.015,
  stridePerPoint: 0.033,
  acceleration: 7,
  accelerationPerPoint: 0.07,
  brakingSeconds: 0.35,
  /** Away from the ball: the share of a change of course made each tick, and where he starts to slow. */
  response: 0.36,
  easesWithin: 6,
  tireEvery: 8,
  /** Legs spent a second, times the cube of his speed. */
  tiring: 0.0000028,
  tiringPerPoint: 0.06,
  tiringPerPressing: 0.25,
  tiringPerSpirit: 0.06,
  /** The legs that each point of fatigue has taken before the kick-off. */
  legsPerFatigue: 0.005,
  /** What a man with nothing left has lost: a share of his speed, and points of every skill. */
  spentSlowing: 0.15,
  spentPoints: 3.5,
  halfTimeRecovery: 0.25,
  /** However good he is, he keeps this share of an ordinary player's errors. */
  leastError: 0.25,
};

export const COACH = {
  reviewMinutes: [57, 68, 79],
  lateMinute: 75,
  chalkMinute: 79,
  changesAtOnce: 2,
  /** The rating he reckons a spent player has lost, and how much worse a fresh one may be and still come on. */
  spentRating: 25,
  freshLegsMargin: 2,
  /** A slot deeper than this is never left empty. */
  essentialDepth: 0.3,
};

/** A player's mark out of ten. It reports the match and plays no part in it. */
export const RATING = {
  start: 5.8,
  cleanSheet: 0.5,
  concededAtBack: -0.28,
  result: 0.2,
  per: {
    goals: 0.9,
    ownGoals: -0.8,
    assists: 0.5,
    shots: -0.04,
    shotsOnTarget: 0.12,
    passes: -0.03,
    passesCompleted: 0.045,
    crosses: 0.03,
    dribbles: -0.05,
    dribblesWon: 0.13,
    tackles: 0.07,
    interceptions: 0.03,
    headersWon: 0.03,
    saves: 0.2,
    conceded: 0,
    fouls: -0.05,
    offsides: -0.04,
    yellows: -0.25,
    reds: -1.5,
  } satisfies Counts,
};
