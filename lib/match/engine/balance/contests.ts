export const BALL = {
  gravity: 9.8,
  /** Speed lost for each metre rolled. */
  rollingDrag: 0.4,
  bounce: 0.45,
  leastBounce: 3,
  keptOnBounce: 0.65,
  restSquared: 0.3,
  dribbleLead: 0.1,
  atFeet: 0.3,
  woodwork: 0.15,
  netDepth: 1.2,
};

export const PASSING = {
  errorPerPoint: 0.06,
  /** Now and then a pass goes `mishitSpread` times as wrong. */
  mishit: 0.06,
  mishitSpread: 3,
  arrivalSpeed: 8.5,
  /** `error` is a share of the distance; the ball arrives at `height` after `hang` seconds plus distance over speed. */
  deliveries: {
    ground: { error: 0.1, height: 0, hang: 0.3, speed: 15 },
    lofted: { error: 0.11, height: 1, hang: 0.9, speed: 28 },
    cross: { error: 0.1, height: 1.9, hang: 0.5, speed: 30 },
    throw: { error: 0.08, height: 0.5, hang: 0.4, speed: 20 },
    header: { error: 0.18, height: 0.4, hang: 0.5, speed: 18 },
  },
  crossFrom: 8,
  crossWidth: 14,
  crossTicks: 14,
  crossWorth: 0.066,
  clearance: { lofted: 40, header: 18 },
  clearanceKept: 0.42,
  clearanceWidth: 0.85,
};

export const SHOOTING = {
  range: 32,
  /** A shot's worth to him is its chance times `appetite`, less `reluctance`. */
  appetite: 1.35,
  reluctance: 0.02,
  blockWidth: 1.2,
  sightPastBody: 0.75,
  aim: 2.3,
  aimHeight: 1,
  /** It strays by `leastSpread`, plus `error` for each metre. */
  leastSpread: 0.7,
  heightSpread: 0.55,
  errorPerPoint: 0.022,
  strikes: {
    foot: { error: 0.135, speed: 24 },
    header: { error: 0.22, speed: 13 },
    contestedHeader: { error: 0.4, speed: 10.5 },
    freeKick: { error: 0.09, speed: 21 },
    penalty: { error: 0.02, speed: 25 },
  },
  /** A shot this long after winning the ball is called a counter-attack. */
  counterTicks: { least: 12, most: 40 },
};

export const TOUCH = {
  /** How far anyone reaches, and the man going for the ball. */
  reach: 1,
  stretch: 1.4,
  desperateReach: 1.8,
  footHeight: 1.2,
  headHeight: 2.6,
  missedTicks: 2,
  fastStepSquared: 1,
  pointBlankTicks: 1,
  easySpeed: 9,
  blocksShot: 0.8,
  blocksPass: 0.4,
  /** The share of its speed that the ball keeps off a block, and off a bad touch. */
  blockKeeps: 0.4,
  fumbleKeeps: 0.5,
  behindRange: 20,
  blockedBehind: 0.62,
  missesInterception: 0.5,
  missPerPoint: 0.07,
  mostMissed: 0.7,
  fumble: 0.08,
  fumblesInterception: 0.25,
  fumblePerPoint: 0.05,
};

export const DUELS = {
  range: 1.7,
  takeOnSpeed: 2,
  /** The chance each tick that he puts a foot in. */
  eagerness: 0.1,
  urgentFrom: 26,
  urgentEagerness: 0.45,
  eagernessPerPoint: 0.03,
  aggressiveEagerness: 0.25,
  foul: 0.105,
  foulFromBehind: 0.165,
  win: 0.66,
  winFromBehind: 0.5,
  winPerPoint: 0.014,
  rushing: 0.03,
  strengthShare: 0.25,
  aggressivePoints: 1,
  beatenTicks: 4,
  /** The share of tackles won in which he keeps the ball; otherwise it is poked away. */
  cleanly: 0.45,
  pokeMetres: 4,
  behindRange: 14,
  behindPush: 1.5,
};

export const HEADERS = {
  duelRange: 2.8,
  rangePerPoint: 0.04,
  firstWins: 0.52,
  winPerPoint: 0.02,
  defenderPoints: 6,
  landingTicks: 3,
  foul: 0.088,
  shootingRange: 15,
  passRange: 20,
  behindRange: 14,
  behind: 0.52,
};

export const KEEPER = {
  offLine: 2,
  sweepsFrom: 25,
  offLinePerMetre: 0.16,
  /** How far from goal he comes for a high ball, and for a low one. */
  claimRange: 9,
  claimRangePerPoint: 0.6,
  sweepRange: 20,
  handHeight: 2.9,
  gatherRange: 1.8,
  leap: 2.3,
  leapPerPoint: 0.3,
  lungeRange: 5,
  /** He covers `arms` at once, and `diveSpeed` more for each second that the shot takes beyond his `reaction`. */
  arms: 0.66,
  reaction: 0.2,
  diveSpeed: 3.9,
  mostReach: 3.8,
  heightWeight: 0.8,
  divesBeyond: 1,
  diveLength: 1.5,
  /** A shot at the edge of his reach is saved half the time, and this much more often for each metre inside it. */
  comfortPerMetre: 0.35,
  /** The chance of saving a penalty, less this for each point of the taker's. */
  penaltyComfort: 0.22,
  penaltyPerPoint: 0.04,
  savePerPoint: 0.037,
  howler: 0.06,
  howlerPerPoint: 0.18,
  holds: 0.9,
  holdsLostToPace: 0.015,
  holdsPerPoint: 0.02,
  parriesBehind: 0.75,
  groundedTicks: 4,
  claims: 0.97,
  claimsInCrowd: 0.65,
  claimsPerPoint: 0.035,
  flaps: 0.3,
};

/** What rain multiplies. */
export const RAIN = { drag: 1.25, bounce: 0.65, errors: 1.35 };
