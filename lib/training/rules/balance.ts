import type { Attribute } from "@/lib/squad/rules/attributes";
import type { Subject } from "@/lib/squad/rules/familiarity";
import type { Modifier } from "@/lib/squad/rules/personalities";
import type { Block } from "./plan";

interface BlockEffects {
  readonly attributes?: readonly Attribute[];
  /** A keeper works on his keeping instead. */
  readonly technical?: true;
  readonly familiarity?: Readonly<Partial<Record<Subject, number>>>;
  /** The liking that decides who enjoys it. */
  readonly appeal?: Modifier;
  /** What it multiplies the intensity's condition and fatigue by. */
  readonly load?: { readonly condition: number; readonly fatigue: number };
  /** What it adds to those, and to the mood. */
  readonly adds?: Readonly<Partial<Record<"condition" | "fatigue" | "teammates" | "training" | "authority", number>>>;
}

const allInstructions = (gain: number): BlockEffects["familiarity"] => ({
  mentality: gain,
  passing: gain,
  tempo: gain,
  onWinning: gain,
  line: gain,
  pressing: gain,
  onLosing: gain,
});

export const BLOCK_EFFECTS: Readonly<Record<Block, BlockEffects>> = {
  physical: {
    attributes: ["pace", "strength", "stamina", "agility"],
    appeal: "physical",
    load: { condition: 1.4, fatigue: 1.3 },
  },
  positionalAttack: {
    attributes: ["technique", "dribbling", "passing", "finishing"],
    technical: true,
    familiarity: { mentality: 4, passing: 4, tempo: 4 },
  },
  attackingTransition: { attributes: ["stamina", "pace", "intensity", "finishing"], familiarity: { onWinning: 7 } },
  defence: {
    attributes: ["communication", "tackling", "marking", "mentality"],
    technical: true,
    familiarity: { line: 5, pressing: 5 },
  },
  defensiveTransition: { attributes: ["pace", "tackling", "intensity", "stamina"], familiarity: { onLosing: 7 } },
  tactics: { familiarity: { ...allInstructions(3), formation: 5 }, appeal: "tactics" },
  setPieces: {
    attributes: ["communication", "setPieces", "marking", "mentality"],
    technical: true,
    familiarity: { setPieces: 8 },
  },
  complete: { familiarity: { ...allInstructions(1), formation: 2 } },
  fun: { appeal: "fun", load: { condition: 0.6, fatigue: 0.6 }, adds: { teammates: 3, training: 2, authority: -0.5 } },
  rest: { appeal: "rest", load: { condition: 0, fatigue: 0 }, adds: { fatigue: -18, condition: -2 } },
};

/** `demand` is set against a player's liking for intensity; `enjoyment` is how it goes down with anyone. */
export const INTENSITY_EFFECTS = {
  low: { progress: 0.75, condition: 1.5, fatigue: 6, injury: 0.6, demand: -1, enjoyment: 0.2 },
  medium: { progress: 1, condition: 2.5, fatigue: 10, injury: 1, demand: 0, enjoyment: 0.3 },
  high: { progress: 1.3, condition: 4, fatigue: 16, injury: 1.7, demand: 1, enjoyment: -1 },
} as const;

export const INJURY_RISK = 0.0015;
/** After Tuesday's session, and after Thursday's. */
export const FREE_DAYS = [1, 2] as const;

export const MINIMAL = { upTo: 12, progress: 0.1, training: -5, authority: -4 } as const;

export const ATTENDANCE = {
  /** The chance of each kind of absence for an ordinary, contented player on a dry night. */
  job: 0.04,
  shiftJob: 0.1,
  family: 0.035,
  slacking: 0.035,
  slackingAStep: 0.016,
  rain: 0.08,
  /** For each point that happiness, or authority, is under `contentFrom`. */
  sulking: 0.006,
  contentFrom: 50,
  expectedFrom: 0.8,
} as const;

export const QUALITY = {
  shares: { attendance: 0.35, authority: 0.3, staff: 0.2, mood: 0.15 },
  attendance: { few: 13, fewScore: 55, full: 20 },
  /** What a coach who runs the session alone scores for staff. */
  alone: 35,
  progress: [
    { from: 85, factor: 1.18 },
    { from: 70, factor: 1.08 },
    { from: 50, factor: 1 },
    { from: 30, factor: 0.82 },
    { from: 0, factor: 0.65 },
  ],
} as const;

export const BONUS = {
  block: { min: 0.12, max: 0.28 },
  complete: { min: 0.04, max: 0.1, attributes: 5 },
  repeats: [1, 0.85, 0.7, 0.55],
  /** What the best keeper coach adds to a keeper's gains. */
  keeperCoach: 0.6,
} as const;

export const CONSOLIDATION = {
  rate: 35,
  continuity: { aWeek: 0.08, max: 1.32 },
  /** For a player who has outgrown his division, and whom nobody there can stretch. */
  outgrown: 0.35,
} as const;

/** Points of training happiness from one session. */
export const REACTION = {
  aStepOfLiking: 0.7,
  ordinaryQuality: 60,
  aPointOfQuality: 0.03,
  improved: 2,
  /** Hard work on tired legs, of which only the share `progress` sinks in. */
  overworked: { fromFatigue: 50, change: -4, authority: -1.5, progress: 0.5 },
  /** A reaction this strong is worth a line in the report and on his sheet. */
  notable: 1.4,
} as const;

export const ASSISTANT = {
  restFromFatigue: 45,
  funUnderHappiness: 45,
  physicalUnderCondition: 62,
  whiteboardUnder: 55,
  contentFrom: 75,
} as const;

export const REPORTS_KEPT = 60;
