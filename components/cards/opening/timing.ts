import type { Tier } from "@/lib/squad/rules/tiers";

/** Seconds after the top has come off. The wrapper peels and the beam rises before the first card leaves. */
const FIRST_CARD = 1.35;
const BETWEEN_CARDS = 0.5;
const FLIGHT = 0.65;
/** The last card hangs face down for a moment, and a rare one for longer. */
const SUSPENSE: Record<Tier, number> = { 1: 0.3, 2: 0.5, 3: 1.1, 4: 1.4, 5: 1.8 };

export function timingOf(place: number, last?: Tier): { leaves: number; arrives: number; turns: number } {
  const leaves = FIRST_CARD + place * BETWEEN_CARDS + (last ? BETWEEN_CARDS / 2 : 0);
  return { leaves, arrives: leaves + FLIGHT, turns: leaves + FLIGHT + (last ? SUSPENSE[last] : 0) };
}
