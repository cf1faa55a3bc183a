export const FORFEIT = { fewestPlayers: 7, goals: 3 };

export const CLOCK = {
  kickOffTicks: 8,
  /** Seconds that each thing holds play up, and the share of them that the referee adds on. */
  lostTo: { goal: 25, card: 12, sendingOff: 35, injury: 50, substitution: 20 },
  shareAdded: 1,
  mostAdded: 8,
  /** How long past time he lets an attack run. */
  lastAttackTicks: 200,
};

export const FOULS = {
  /** These multiply the chance of a foul. */
  careInBox: 0.17,
  careWhenBooked: 0.5,
  aggressive: 0.4,
  perPoint: 0.03,
  downTicks: 8,
  /** These are chances for each foul. */
  injury: 0.008,
  red: 0.007,
  redWhenThrough: 0.4,
  throughRange: 32,
  yellow: 0.22,
  /** These multiply the chance of a yellow card. */
  yellowInOwnHalf: 1.3,
  secondYellow: 0.6,
  firstHalf: 0.7,
  /** For each restart of a side that is wasting time. */
  yellowForDawdling: 0.02,
};

export const RESTARTS = {
  seconds: { kickOff: 20, throwIn: 20, goalKick: 30, corner: 32, freeKick: 33, penalty: 45 },
  wastedSeconds: 10,
  wastedTimeAdded: 0.4,
  /** How long the referee waits for stragglers. */
  longestTicks: 120,
  goalKickOut: 5.5,
  cornerArc: 0.6,
  celebrationTicks: 16,
  urgency: 0.5,
  rearrangeTicks: 20,
  inPlace: 0.8,
  runOnTicks: 4,
  fetchSpeed: 7,
};

export const SET_PIECES = {
  shootingRange: 24,
  crossingRange: 45,
  /** The sides line up for a goal kick as if the ball were here. */
  goalKickFocus: -22,
  throwInRoom: 3,
  throwRange: 24,
  showsForThrow: 25,
  kickOffBack: -28,
  kickOffRange: 22,
  originTicks: 28,
  holdPlacesTicks: 8,

  /** Places at a corner, best in the air first: metres out from the goal line, and across towards the taker. */
  attackers: [
    { out: 8, across: 0 },
    { out: 7, across: -4 },
    { out: 6, across: 4 },
    { out: 11, across: -2 },
    { out: 11, across: 4 },
    { out: 19, across: -5 },
    { out: 22, across: 9 },
    { out: 46, across: -7 },
    { out: 48, across: 7 },
  ],
  defenders: [
    { out: 8, across: 0 },
    { out: 7, across: -4 },
    { out: 6, across: 4 },
    { out: 11, across: -2 },
    { out: 11, across: 4 },
    { out: 4, across: 6 },
    { out: 5, across: 0 },
    { out: 17, across: -3 },
    { out: 17, across: 7 },
    { out: 42, across: 0 },
  ],
} as const;

export const SHOOT_OUT = { kicksEach: 5, runUpTicks: 8, pauseTicks: 10, longestTicks: 80 };
