import { sum } from "@/lib/platform/rules/numbers";
import { FEE, RUNNING_COSTS } from "./balance";
import type { Books, EntryKind } from "./books";

export function clubBalance({ entries }: Books): number {
  return sum(entries.map(({ amount }) => amount));
}

/** Enters money into, or out of, the club's finances: one line a kind a month. */
export function post(books: Books, kind: EntryKind, amount: number): Books {
  if (amount === 0) return books;
  const { month, entries } = books;
  const line = entries.find((entry) => entry.month === month && entry.kind === kind);
  const others = entries.filter((entry) => entry !== line);
  return { ...books, entries: [...others, { month, kind, amount: amount + (line?.amount ?? 0) }] };
}

/** What a month would leave if everyone paid his fee. It is all that the club can offer in compensations. */
export function monthlyMargin({ fees, compensations }: Books): number {
  const payers = Object.values(fees).filter(({ isWaived }) => !isWaived).length;
  const promised = Object.values(compensations).filter(({ nextPayer }) => nextPayer === "club");
  return payers * FEE.instalment - sum(Object.values(RUNNING_COSTS)) - sum(promised.map(({ amount }) => amount));
}

export function clubCanPay(books: Books, amount: number): boolean {
  return clubBalance(books) >= 0 && monthlyMargin(books) >= amount;
}
