import { clamp } from "@/lib/platform/rules/numbers";
import type { Attribute } from "./attributes";
import { NEWCOMER, type INJURIES } from "./balance";
import type { Player } from "./player";

export const HAPPINESS_PARTS = ["teammates", "playingTime", "training", "results"] as const;
export type HappinessPart = (typeof HAPPINESS_PARTS)[number];

// prettier-ignore
export const FEELING_REASONS = [
  "win", "draw", "loss", "started", "cameOn", "unused", "leftOut", "enjoyed", "grumbled", "overworked",
  "minimal", "improved", "mateReleased", "coachWord", "dressingRoom", "money", "promiseKept", "promiseBroken",
] as const;
export type FeelingReason = (typeof FEELING_REASONS)[number];

export type InjuryKind = keyof typeof INJURIES;

/** Something that moved him lately. Repeats of one reason are added together. */
export interface Feeling {
  readonly reason: FeelingReason;
  readonly change: number;
  readonly times: number;
}

export interface Work {
  readonly bonus: number;
  /** Towards the next point of base, 0 to 100. */
  readonly progress: number;
  /** How many blocks have worked it this week. */
  readonly blocks: number;
}

/** All that a season does to a player. */
export interface Life {
  readonly happiness: Readonly<Record<HappinessPart, number>>;
  readonly authority: number;
  /** Newest first. */
  readonly feelings: readonly Feeling[];
  readonly condition: number;
  readonly fatigue: number;
  /** His last match ratings, oldest first. */
  readonly marks: readonly number[];
  readonly work: Readonly<Partial<Record<Attribute, Work>>>;
  /** The most that he has done this week, and how many weeks in a row before it he trained. */
  readonly thisWeek: "idle" | "trained" | "complete";
  readonly unbrokenWeeks: number;
  readonly injury: { readonly kind: InjuryKind; readonly weeks: number; readonly treated: boolean } | null;
  readonly weeksAway: number;
  readonly bannedFor: number;
  readonly yellows: number;
  /** Lists in a row that he was fit for and not on. */
  readonly leftOut: number;
  /** Found by the delegate for this week only. */
  readonly standIn: boolean;
}

export interface SquadPlayer extends Player {
  readonly life: Life;
}

export function happinessFrom(valueOf: (part: HappinessPart) => number): Life["happiness"] {
  return Object.fromEntries(HAPPINESS_PARTS.map((part) => [part, toScale(valueOf(part))])) as Life["happiness"];
}

export const NEW_LIFE: Life = {
  ...NEWCOMER,
  happiness: happinessFrom(() => NEWCOMER.happiness),
  feelings: [],
  marks: [],
  work: {},
  thisWeek: "idle",
  unbrokenWeeks: 0,
  injury: null,
  weeksAway: 0,
  bannedFor: 0,
  yellows: 0,
  leftOut: 0,
  standIn: false,
};

export function withLife(player: SquadPlayer, changes: Partial<Life>): SquadPlayer {
  return { ...player, life: { ...player.life, ...changes } };
}

/** Two decimals keep stored squads short. */
export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100 || 0;
}

/** Holds a value to the scale of 0 to 100. */
export function toScale(value: number): number {
  return toHundredths(clamp(value, 0, 100));
}
