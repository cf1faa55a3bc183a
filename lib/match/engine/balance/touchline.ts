export const DUGOUT = { walkingSpeed: 2.5, startingChalk: 3 };

/** What each chalk order sets in a side's plan, where an instruction can only reach -1 or 1. */
export const CHALK_PLANS = {
  highPress: { pressing: 1.5, onLosing: 1, line: 1 },
  offsideTrap: { line: 1.5, trap: 1 },
  parkTheBus: { mentality: -2, line: -2, pressing: -1, onLosing: -1 },
  allOutAttack: { mentality: 2.5, line: 1, passing: 1 },
};

/** Encouragement is points of heart, and is paid for in legs. */
export const SHOUTING = { minutes: 5, metres: 5, heart: 2 };

export const TALKS = {
  minutes: 15,
  calm: { heart: -1, frustration: -0.4 },
  fire: { heart: 4, frustration: 0.25 },
};

export const PROMPTS = {
  most: 4,
  minutesApart: 10,
  /** A counter-attack is dangerous between these lines, with no more than `defenders` in front of the ball. */
  from: 4,
  to: 28,
  defenders: 4,
  withinTicks: 44,
  room: 3,
  ticks: 16,
  runners: 2,
  wide: 14,
  wing: 21,
  /** The share by which he overrates the pass that was called. */
  obedience: 0.8,
  /** Passing skill that he gains from knowing where the run will be. */
  points: 5,
  keepItCaution: 6,
  keepItTicks: 48,
};
