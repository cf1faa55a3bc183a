import { sumBy } from "@/lib/platform/rules/numbers";
import { GOODS } from "@/lib/platform/rules/resources";
import { POINTS } from "./balance";

export type Good = (typeof GOODS)[number];
export type Tokens = Readonly<Record<Good, number>>;

function eachGood(amount: (good: Good) => number): Tokens {
  return { turkey: amount("turkey"), coffee: amount("coffee"), corn: amount("corn") };
}

export const NO_TOKENS = eachGood(() => 0);

export const only = (good: Good, amount: number): Tokens => ({ ...NO_TOKENS, [good]: amount });

export const countOf = (tokens: Tokens): number => sumBy(GOODS, (good) => tokens[good]);

/** The goods of which there is at least one. */
export const goodsIn = (tokens: Tokens): Good[] => GOODS.filter((good) => tokens[good] > 0);

/** Partial fulfilment: good by good, the lesser of what was named and what is held. */
export const deliverable = (named: Tokens, held: Tokens): Tokens =>
  eachGood((good) => Math.min(named[good], held[good]));

export const covers = (held: Tokens, named: Tokens): boolean => GOODS.every((good) => held[good] >= named[good]);

export const added = (one: Tokens, other: Tokens): Tokens => eachGood((good) => one[good] + other[good]);

export const exchanged = (held: Tokens, given: Tokens, received: Tokens): Tokens =>
  eachGood((good) => held[good] - given[good] + received[good]);

/** What tokens score for the producer of `own`. */
export function worth(tokens: Tokens, own: Good | null): number {
  return sumBy(GOODS, (good) => tokens[good] * (good === own ? POINTS.own : POINTS.foreign));
}
