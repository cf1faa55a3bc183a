import type { Role } from "@/lib/squad/rules/positions";

/** What a role does when its side has the ball. */
export interface Job {
  /** How far ahead of his slot he pushes, as a share of the side's length. */
  forward: number;
  width: number;
  /** How far he comes inside when the ball is near the box on the other flank. */
  intoBox: number;
  /** The chance each second of a run in behind. */
  runs: number;
  /** How much he marks down running with the ball. */
  shy: number;
}

export const JOBS: Readonly<Record<Role, Job>> = {
  keeper: { forward: 0, width: 0, intoBox: 0, runs: 0, shy: 0.6 },
  centreBack: { forward: 0, width: 1.1, intoBox: 0, runs: 0, shy: 0.15 },
  fullBack: { forward: 0.22, width: 1.05, intoBox: 0.2, runs: 0.02, shy: 0.05 },
  wingBack: { forward: 0.25, width: 1.05, intoBox: 0.3, runs: 0.04, shy: 0 },
  holder: { forward: 0.06, width: 0.9, intoBox: 0, runs: 0, shy: 0.1 },
  midfielder: { forward: 0.16, width: 1, intoBox: 0.3, runs: 0.05, shy: 0.05 },
  playmaker: { forward: 0.1, width: 1, intoBox: 0.3, runs: 0.08, shy: 0 },
  wideMidfielder: { forward: 0.22, width: 1.08, intoBox: 0.6, runs: 0.08, shy: 0 },
  winger: { forward: 0.12, width: 1.12, intoBox: 0.65, runs: 0.1, shy: -0.05 },
  striker: { forward: 0.05, width: 0.9, intoBox: 0.4, runs: 0.14, shy: 0 },
};

export const SHAPE = {
  everyTicks: 4,
  /** The formation's coordinates for the back line and the front one. */
  backSlot: 0.25,
  frontSlot: 0.76,
  transitionTicks: 24,
  /** Steps of mentality that being a goal down adds by the end. */
  chasingTheGame: 0.45,
  /** Steps of mentality between the wary start of a match and its end. */
  openingUp: 1.2,
  /** Errors of position. They fall fast with ability, which is much of why better divisions score less. */
  stray: 2.4,
  strayPerPoint: 0.22,
  strayPerPressing: 0.11,
  strayPerLine: 0.24,
  strayPerMentality: 0.22,
  /** Below these legs he strays further, in metres, however well he reads the game. So games open up late. */
  concentratesAbove: 0.87,
  strayWhenSpent: 9,
  strayEvery: 5,
  /** With the ball: how far the side stretches behind and ahead of it, and where its back line stops. */
  supportBehind: 20,
  supportAhead: 42,
  restLine: 2,
  lineStep: 4,
  boxRunsFrom: 14,
  boxRunsOver: 18,
  forwardPerBoldness: 0.6,
  forwardsFrom: 0.7,
  loneStrikerSupport: 1.4,
  /** The share of the ball's way across the pitch that the side follows. */
  attackSlide: 0.18,
  /** How far he likes to be from his marker. */
  room: 5,
  /** Shares of top speed. */
  attackUrgency: 0.7,
  urgencyPerPoint: 0.006,
  transitionUrgency: 0.2,
};

export const RUNS = {
  /** He runs more often the more grass there is behind the defence; this much is usual. */
  usualSpace: 19,
  perBoldness: 0.25,
  onCounter: 0.7,
  onsideMargin: 1.2,
  /** The share of his error of position that can take him offside. */
  mistiming: 0.4,
  fromLine: 9,
  fromBall: 40,
  ticks: 10,
  beyondLine: 10,
  inward: 0.8,
  /** How far ahead of him the ball is played, for each metre behind the defence. */
  aheadPerMetre: 0.25,
  furthestAhead: 11,
  /** The share of the way on to the box that the passer counts on. */
  runsOn: 0.85,
  /** He fancies the race more for each point of pace that he has over the back line. */
  perPacePoint: 0.09,
};

export const MARKING = {
  /** The back line with the ball at halfway, and how it follows the ball each way. */
  lineAtHalfway: -23,
  lineRetreat: 0.54,
  lineAdvance: 0.5,
  lineHeightFrom: 24,
  /** Metres for each step of the line's height. */
  lineStep: 5.5,
  /** From the back line to the forwards. */
  blockDepth: 24,
  depthPerBoldness: 3,
  depthPerPressing: 3,
  stretch: 0.35,
  sinking: 0.9,
  /** The share of the pitch covered and of the ball's way across followed, and what each loses near goal. */
  width: 0.72,
  narrowing: 0.25,
  slide: 0.35,
  slideLost: 0.15,
  /** What parking the bus takes from the width and from the depth. */
  busNarrowing: 0.14,
  busSqueeze: 0.35,
  zone: 11,
  /** Seconds ahead that he reads his man's run. */
  anticipation: 1,
  /** How far he leaves his zone for his man, from 0 to 1: all the way at goal, and less with each metre from it. */
  grip: 1.15,
  gripLost: 0.013,
  gripPerPressing: 0.03,
  distance: 1.5,
  tracking: 0.55,
  stepping: 0.35,
  backLineDepth: 0.2,
  forwardDepth: 0.85,
  behindBall: 4,
  urgency: 0.8,
  recoveryUrgency: 0.92,
};

export const PRESSING = {
  /** How far up the pitch a side goes to win the ball. */
  upTo: 2,
  upToStep: 16,
  alwaysFrom: -12,
  /** Steps of pressing that the instruction on losing the ball is worth, while it lasts. */
  onLosing: 1,
  engages: 3.5,
  coverRange: 9,
  keeperRange: 15,
  /** Seconds ahead of the attacker that he aims. */
  lead: 0.3,
  mostLead: 1.2,
  tight: 1,
  standOff: 5,
  urgency: 0.92,
  urgencyPerPoint: 0.006,
  standOffUrgency: 0.72,
};

export const CHASE = {
  replanTicks: 4,
  lookAheadTicks: 20,
  /** A man this little behind the first still goes for the ball. */
  contestTicks: 2,
  reactionTicks: 1,
  /** A pass that the coach called is read later by those who did not hear him. */
  calledReactionTicks: 4,
  startSeconds: 0.45,
  momentumSeconds: 0.3,
  leaveItTicks: 14,
};
