import type { Stock } from "@/lib/platform/rules/resources";
import { NO_STOCK, sumOf } from "@/lib/ground/rules/stock";
import { REWARDS } from "./balance";

/** In the order that a newcomer is led through them. They can be met in any. Claims store these names. */
export const GOALS = [
  "training",
  "friendly",
  "takings",
  "building",
  "pack",
  "clubhouse",
  "trade",
  "duel",
  "alliance",
] as const;
export type Goal = (typeof GOALS)[number];

export type GoalState = "open" | "met" | "claimed";

export interface Progress {
  readonly goal: Goal;
  readonly state: GoalState;
}

export function rewardFor(goals: readonly Goal[]): Stock {
  return sumOf(goals.map((goal) => ({ ...NO_STOCK, ...REWARDS[goal] })));
}

export function goalsThatAre(state: GoalState, progress: readonly Progress[]): Goal[] {
  return progress.filter((one) => one.state === state).map(({ goal }) => goal);
}
