import { sum } from "@/lib/platform/rules/numbers";
import { physioLength } from "@/lib/squad/rules/body";
import type { Player } from "@/lib/squad/rules/player";
import { COACH_PAY, POSTS, WAGES, type PaidPost, type Payer } from "./balance";
import type { Books } from "./books";
import { post } from "./finances";

export interface Budget {
  readonly grant: number;
  readonly coach: number;
  readonly staff: number;
  readonly compensations: number;
  readonly left: number;
}

/** This month's sporting budget. The grant is its only income: no fee ever enters it. */
export function budgetOf(books: Books): Budget {
  const grant = sum(Object.values(books.grant));
  const staff = sum(POSTS.filter((job) => books.staff[job].status !== "vacant").map((job) => WAGES[job]));
  const paid = Object.values(books.compensations).filter(({ payer }) => payer === "budget");
  const compensations = sum(paid.map(({ amount }) => amount));
  return { grant, coach: COACH_PAY, staff, compensations, left: grant - COACH_PAY - staff - compensations };
}

export function isOverBudget(books: Books): boolean {
  return budgetOf(books).left < 0;
}

export interface Staff {
  /** Skills, from 0 to 100. A vacant post has none. */
  readonly assistant?: number;
  readonly keeperCoach?: number;
  /** What the physio multiplies an injury's length by. */
  readonly injuryLength: number;
}

export function staffSkills({ staff }: Books): Staff {
  const skill = (job: PaidPost): number | undefined => (staff[job].status === "vacant" ? undefined : staff[job].skill);
  return {
    assistant: skill("assistant"),
    keeperCoach: skill("keeperCoach"),
    injuryLength: physioLength(skill("physio") ?? 0),
  };
}

export function employ(books: Books, job: PaidPost, hired: boolean): Books {
  const { skill, status } = books.staff[job];
  if (!hired && status === "vacant") return books;
  return { ...books, staff: { ...books.staff, [job]: { skill, status: hired ? "hired" : "leaving" } } };
}

/** A player who was unpaid is paid at once. Any other change waits for the month's end. */
export function choosePayer(books: Books, playerId: string, nextPayer: Payer): Books {
  const current = books.compensations[playerId];
  if (!current) return books;
  const payer = current.payer === "nobody" ? nextPayer : current.payer;
  const changed = { ...books, compensations: { ...books.compensations, [playerId]: { ...current, payer, nextPayer } } };
  return payer === "club" && current.payer === "nobody" ? post(changed, "compensations", -current.amount) : changed;
}

/** The books once every notice given this month has run out. */
export function withNoticeServed(books: Books): Books {
  const staff = { ...books.staff };
  for (const job of POSTS) if (staff[job].status === "leaving") staff[job] = { ...staff[job], status: "vacant" };
  const compensations = Object.entries(books.compensations).map(
    ([id, compensation]) => [id, { ...compensation, payer: compensation.nextPayer }] as const,
  );
  return { ...books, staff, compensations: Object.fromEntries(compensations) };
}

/** What the budget can take on for good: the less of what is left this month and next. */
export function roomInBudget(books: Books): number {
  return Math.max(0, Math.min(budgetOf(books).left, budgetOf(withNoticeServed(books)).left));
}

/** A star's pay comes from the budget for as long as he is at the club. */
export function signContract(books: Books, { id, asks }: Pick<Player, "id" | "asks">): Books {
  const terms = { amount: asks, payer: "budget", nextPayer: "budget" } as const;
  return { ...books, compensations: { ...books.compensations, [id]: terms } };
}
