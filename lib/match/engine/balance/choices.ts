// What players believe when they choose. What then happens is in contests.ts.

export const VALUE = {
  /** The worth of having the ball: a little anywhere, more with each metre gained, and much more near goal. */
  anywhere: 0.006,
  perMetre: 0.00025,
  atGoal: 0.3,
  widthWeight: 0.7,
  /** The square of the distance at which the figure at goal has halved. */
  falloff: 60,
  shotAtGoal: 0.95,
  shotFalloff: 34,
  headerShare: 0.45,
  penalty: 0.75,
};

export const DECISION = {
  firstTouchTicks: 4,
  snapShotRange: 18,
  speedKept: 0.45,
  keeperHoldTicks: 24,
  recoveryTicks: 3,
  rethinkTicks: 4,
  settleTicks: 13,
  settlePerHaste: 3,
  /** Pressure starts at `pressureRange`; above `hurriedAt` he decides sooner. */
  pressureRange: 4.5,
  hurriedAt: 0.5,
  hurriedTicks: 1,
  /** Skill lost under full pressure, and for each step of tempo. */
  pressurePoints: 4,
  tempoPoints: 0.15,
  /** Passing skill that a side gains by playing short and loses by playing direct. */
  directPoints: 2,
  /** What each step of tempo or directness gains against a high press, and loses against a low one. */
  pressBeatingPoints: 1.3,
  caution: 0.6,
  cautionPerDaring: 0.25,
  patiencePerPoint: 0.35,
  /** The share by which he may over- or underrate an option. */
  misjudgement: 0.2,
  misjudgementPerPoint: 0.05,
};

/** Choosing a pass. */
export const CHOICE = {
  shortest: 4,
  longest: 58,
  longestBackPass: 28,
  shortestLofted: 20,
  shortestChip: 14,
  /** How far offside a teammate can be without his noticing. */
  offsideBlindness: 1,
  trapBlindness: 3,
  lead: 0.6,
  /** A direct side favours a pass for each metre that its length plus its gain exceed `usualReach`. */
  usualReach: 22,
  directness: 0.0025,
  groundRisk: 0.0002,
  /** An opponent can reach a cone around the ball's path, and takes `laneRisk` of the passes hit straight at him. */
  laneWidth: 1.3,
  laneWidening: 0.18,
  laneRisk: 0.7,
  /** The share of his way to the ball that counts against the receiver, less for each point of pace over the defence. */
  runnerHandicap: 0.6,
  handicapPerPoint: 0.1,
  /** The chance that a tightly marked man keeps it, and what each metre of room adds. */
  marked: 0.65,
  perMetreOfRoom: 0.06,
  markedInAir: 0.4,
  perMetreOfRoomInAir: 0.06,
  loftedSafety: 0.95,
  loftedRisk: 0.006,
};

export const CARRYING = {
  metres: 7,
  looksAt: 0.6,
  cutsInOver: 22,
  /** The chance of keeping it with a man in the way, what room and ability add, and the most it can be. */
  crowded: 0.28,
  perMetreOfRoom: 0.1,
  perPoint: 0.004,
  safest: 0.97,
  sprintsFrom: 5,
  sprint: 0.78,
  jog: 0.5,
  /** With only the keeper ahead he runs flat out, and trusts his pace against those behind. */
  breakaway: { until: 15, lane: 14, sprint: 0.95, safety: 0.85, perPoint: 0.025 },
  /** The longer he has had it, the less he wants to keep it. */
  stalePerTick: 0.006,
  turns: [
    { along: 1, aside: 0 },
    { along: 0.7, aside: 0.7 },
    { along: 0.7, aside: -0.7 },
    { along: -0.2, aside: 0.9 },
    { along: -0.2, aside: -0.9 },
  ],
};
