import { z } from "zod";
import type { SquadState } from "@/lib/squad/rules/state";
import { ENTRY_KINDS, PAYERS, POSTS } from "./balance";

const euros = z.int().nonnegative();

const feePlanSchema = z.object({
  paid: euros,
  overdue: euros,
  /** Arrears that he pays off little by little. They don't count as late. */
  spread: euros,
  isWaived: z.boolean(),
  wasChased: z.boolean(),
});

/** A month that has begun is paid for, so what the coach stops goes on until the next. */
const compensationSchema = z.object({ amount: euros, payer: z.enum(PAYERS), nextPayer: z.enum(PAYERS) });
const postSchema = z.object({ skill: z.int(), status: z.enum(["vacant", "hired", "leaving"]) });

const entrySchema = z.object({
  month: z.string(),
  kind: z.enum(ENTRY_KINDS),
  amount: z.int(),
});

/** Records only. Every total is worked out from them. */
export const booksSchema = z.object({
  version: z.literal(1),
  /** As "2026-09". */
  month: z.string(),
  grant: z.object({ base: euros, division: euros, extra: euros }),
  staff: z.record(z.enum(POSTS), postSchema),
  /** By player id. */
  fees: z.record(z.string(), feePlanSchema),
  compensations: z.record(z.string(), compensationSchema),
  /** This season's movements in the club's finances. */
  entries: z.array(entrySchema),
});

export type Books = z.infer<typeof booksSchema>;
export type FeePlan = z.infer<typeof feePlanSchema>;
export type EntryKind = z.infer<typeof entrySchema>["kind"];

/** Money moves people, so the rules of the books take and give both. */
export interface Office {
  readonly squad: SquadState;
  readonly books: Books;
}
