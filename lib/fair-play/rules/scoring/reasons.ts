import { z } from "zod";
import { clamp } from "@/lib/platform/rules/numbers";
import { POINTS } from "../balance";

type ReasonKind = keyof typeof POINTS;

export const reasonSchema = z.object({
  kind: z.enum(Object.keys(POINTS) as [ReasonKind, ...ReasonKind[]]),
  points: z.int(),
  /** Visits, handovers, occasions, minutes or other feeders, as the kind's message says. */
  count: z.number(),
  /** How many accounts share the value. */
  holders: z.int().optional(),
  /** How many of the handovers their usual hours would explain. */
  byChance: z.int().optional(),
  /** Net gold and goods, or supporters. */
  amount: z.number().optional(),
  /** The account that a benefit came from. */
  fromId: z.string().optional(),
});
export type Reason = z.infer<typeof reasonSchema>;

/** A reason at a `strength` from 0 to 1. One worth no points is no reason. */
export function reasonOf(kind: ReasonKind, strength: number, facts: Omit<Reason, "kind" | "points">): Reason[] {
  const points = Math.round(POINTS[kind] * clamp(strength, 0, 1));
  return points === 0 ? [] : [{ kind, points, ...facts }];
}

/** 0 at `from`, and 1 at `inFull`. */
export const rampOf = (figure: number, { from, inFull }: { readonly from: number; readonly inFull: number }): number =>
  clamp((figure - from) / (inFull - from), 0, 1);

/** The first of the strongest, for reasons that say the same thing. */
export const strongest = (reasons: readonly Reason[]): Reason[] =>
  reasons.toSorted((one, other) => other.points - one.points).slice(0, 1);
