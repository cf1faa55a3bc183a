import type { Random } from "@/lib/platform/rules/random";
import { DIVISIONS, type Division } from "@/lib/squad/rules/balance";
import type { SquadState } from "@/lib/squad/rules/state";
import { COMPENSATION, FEE, GRANT, PAYS, RESERVE, STAFF_SKILL, USUALLY_PAYS } from "./balance";
import type { Books } from "./books";
import { budgetOf, choosePayer } from "./budget";
import { NEW_FEE_PLAN } from "./fees";
import { post } from "./finances";
import { registered } from "./registered";

export interface Today {
  readonly division: Division;
  /** As "2026-09-20". */
  readonly date: string;
}

export const monthOf = (date: string): string => date.slice(0, 7);
export const divisionGrant = (division: Division): number => DIVISIONS.indexOf(division) * GRANT.perDivision;

function roundSum({ min, max, step }: { min: number; max: number; step: number }, random: Random): number {
  return random.int(min / step, max / step) * step;
}

/** The best few want paying. Agreements stand, and a new one is met from the budget if it fits. Contracts are apart. */
export function negotiate(books: Books, squad: SquadState, random: Random): Books {
  const players = registered(squad);
  const stars = players.filter(({ asks }) => asks === 0).slice(0, COMPENSATION.players);
  const paid = [...stars, ...players.filter(({ asks }) => asks > 0)];
  const kept = Object.entries(books.compensations).filter(([id]) => paid.some((star) => star.id === id));
  let agreed = { ...books, compensations: Object.fromEntries(kept) };
  for (const { id } of stars.filter((star) => !books.compensations[star.id])) {
    const amount = roundSum(COMPENSATION, random);
    agreed = {
      ...agreed,
      compensations: { ...agreed.compensations, [id]: { amount, payer: "nobody", nextPayer: "nobody" } },
    };
    if (budgetOf(agreed).left >= amount) agreed = choosePayer(agreed, id, "budget");
  }
  return agreed;
}

/** A new coach finds an assistant, a delegate and last season's arrears. */
export function newBooks(squad: SquadState, { division, date }: Today, random: Random): Books {
  const skill = (): number => random.int(STAFF_SKILL.min, STAFF_SKILL.max);
  const fees = registered(squad).map(({ id, personality }) => {
    const months = random.chance(PAYS[personality] ?? USUALLY_PAYS) ? 0 : random.int(1, FEE.veryLateMonths);
    return [id, { ...NEW_FEE_PLAN, overdue: months * FEE.instalment }] as const;
  });
  const blank: Books = {
    version: 1,
    month: monthOf(date),
    grant: { base: roundSum(GRANT, random), division: divisionGrant(division), extra: 0 },
    staff: {
      assistant: { skill: skill(), status: "hired" },
      physio: { skill: skill(), status: "vacant" },
      keeperCoach: { skill: skill(), status: "vacant" },
      delegate: { skill: skill(), status: "hired" },
    },
    fees: Object.fromEntries(fees),
    compensations: {},
    entries: [],
  };
  return negotiate(post(blank, "reserve", RESERVE.opening), squad, random);
}
