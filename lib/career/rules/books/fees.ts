import type { Random } from "@/lib/platform/rules/random";
import type { Personality } from "@/lib/squad/rules/character";
import { applyEffect } from "@/lib/squad/rules/effects";
import { CHASE, CLEARS_ARREARS, FEE, FEE_FEELINGS, PAYS, USUALLY_PAYS, type FeeAction } from "./balance";
import type { Books, FeePlan, Office } from "./books";
import { post } from "./finances";

export const NEW_FEE_PLAN: FeePlan = { paid: 0, overdue: 0, spread: 0, isWaived: false, wasChased: false };

export function monthsLate({ overdue }: FeePlan): number {
  return Math.ceil(overdue / FEE.instalment);
}

export function chaseChance({ staff }: Books): number {
  return CHASE.chance + CHASE.perSkillPoint * staff.delegate.skill;
}

/** A month's instalment falls due, and he pays all that he owes, or that much, or nothing. */
export function billMonth(plan: FeePlan, personality: Personality, random: Random): FeePlan {
  if (plan.isWaived) return plan;
  const slice = Math.min(plan.spread, FEE.spreadInstalment);
  const due = FEE.instalment + slice;
  const pays = random.chance(PAYS[personality] ?? USUALLY_PAYS);
  const paid = pays ? due + (random.chance(CLEARS_ARREARS) ? plan.overdue : 0) : 0;
  return {
    ...plan,
    paid: plan.paid + paid,
    overdue: plan.overdue + due - paid,
    spread: plan.spread - slice,
    wasChased: false,
  };
}

export type FeeObjection = "notLate" | "alreadyChased" | "alreadySpread";

export function feeObjection(plan: FeePlan | undefined, action: FeeAction): FeeObjection | null {
  if (!plan || plan.overdue === 0) return "notLate";
  if (action === "chase" && plan.wasChased) return "alreadyChased";
  return action === "spread" && plan.spread > 0 ? "alreadySpread" : null;
}

/** Deals with a player's arrears. Whatever is done, the sporting budget is untouched. */
export function handleArrears(office: Office, playerId: string, action: FeeAction, random: Random): Office {
  const { books, squad } = office;
  const plan = books.fees[playerId];
  if (!plan || feeObjection(plan, action)) return office;
  const collected = action === "chase" && random.chance(chaseChance(books)) ? plan.overdue : 0;
  const plans: Record<FeeAction, FeePlan> = {
    chase: { ...plan, paid: plan.paid + collected, overdue: plan.overdue - collected, wasChased: true },
    spread: { ...plan, overdue: 0, spread: plan.overdue },
    waive: { ...plan, overdue: 0, spread: 0, isWaived: true },
  };
  const { mood, authority } = FEE_FEELINGS[action];
  const felt = applyEffect(squad, [playerId], { happiness: { part: "teammates", change: mood, reason: "money" } });
  return {
    squad: applyEffect(felt, "everyone", { authority }),
    books: post({ ...books, fees: { ...books.fees, [playerId]: plans[action] } }, "fees", collected),
  };
}
