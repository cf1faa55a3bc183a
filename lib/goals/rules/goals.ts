import type { Stock } from "@/lib/platform/rules/resources";
import { NO_STOCK, plus } from "@/lib/ground/rules/stock";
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

export interface Reward {
  readonly amounts: Stock;
  readonly packs: number;
}

export function rewardFor(goals: readonly Goal[]): Reward {
  const rewards = goals.map((goal) => REWARDS[goal]);
  return {
    amounts: rewards.map(({ amounts }) => ({ ...NO_STOCK, ...amounts })).reduce(plus, NO_STOCK),
    packs: rewards.reduce((sum, { packs = 0 }) => sum + packs, 0),
  };
}

export function goalsThatAre(state: GoalState, progress: readonly Progress[]): Goal[] {
  return progress.filter((one) => one.state === state).map(({ goal }) => goal);
}
