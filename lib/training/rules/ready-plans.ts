import type { Block, Intensity, SessionPlan, WeekPlan } from "./plan";

const session = (intensity: Intensity, ...blocks: Block[]): SessionPlan => ({ intensity, blocks });

/** Somewhere to start from. The hard night is Tuesday, so that legs are back by Sunday. */
export const READY_PLANS = {
  allRound: [session("high", "positionalAttack", "physical"), session("low", "defence", "attackingTransition")],
  attack: [session("high", "positionalAttack", "attackingTransition"), session("low", "positionalAttack", "setPieces")],
  defence: [session("high", "defence", "defensiveTransition"), session("low", "defence", "setPieces")],
  newTactics: [session("medium", "tactics", "physical"), session("medium", "tactics", "tactics")],
  recovery: [session("low", "fun"), session("low", "rest")],
} as const satisfies Record<string, WeekPlan>;
export type ReadyPlan = keyof typeof READY_PLANS;
