export const DUGOUT = { walkingSpeed: 2.5, startingChalk: 3 };

/** What each chalk order sets in a side's plan, where an instruction can only reach -1 or 1. */
export const CHALK_PLANS = {
  highPress: { pressing: 1.5, onLosing: 1, line: 1 },
  offsideTrap: { line: 1.5, trap: 1 },
  parkTheBus: { mentality: -2, line: -1, pressing: 0, onLosing: 0, bus: 1 },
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
  from: 0,
  to: 30,
  defenders: 4,
  withinTicks: 56,
  room: 3,
  /** A teammate must be this near the last defender. */
  support: 11,
  /** How long each play stands. */
  ticks: { throughBall: 20, goWide: 48, keepIt: 48 },
  runners: 2,
  /** Passing skill that he gains from knowing where the run will be. */
  points: 9,
  /** A ball through waits until the runner is this near the last man, and is played this far ahead of him. */
  shoulder: 3,
  waitTicks: 5,
  throughAhead: [6, 10, 15],
  shortOfGoal: 8,
  wrongFootedTicks: 16,
  /** In choosing the winger, what a metre towards the touchline, of room, and from the ball is worth against a metre forward. */
  widthWanted: 2,
  roomWanted: 3,
  enoughRoom: 10,
  distanceMinded: 1.3,
  wide: 14,
  wing: 16,
  wideAhead: [0, 3],
  wingSprint: 0.9,
  crossesWithin: 12,
  /** The share by which a side told to keep it overrates a pass backwards. */
  obedience: 0.8,
  /** How much the side minds losing the ball while a play stands. */
  caution: { throughBall: 0.6, goWide: 6, keepIt: 6 },
};
