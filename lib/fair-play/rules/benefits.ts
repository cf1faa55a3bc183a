export const BENEFIT_KINDS = [
  "trade",
  "snatch",
  "restitution",
  "raid",
  "conquest",
  "thrownDuel",
  "reinforcement",
] as const;
export type BenefitKind = (typeof BENEFIT_KINDS)[number];

export const GIFT_KINDS: readonly BenefitKind[] = ["trade", "snatch", "restitution"];

/** The kinds whose amount is gold and goods, which a moderator can take back. */
export const GOODS_KINDS: readonly BenefitKind[] = [...GIFT_KINDS, "raid"];

/** Prices move, so a trade is evidence only if one side is worth less than this share of the other. */
const EVEN_ENOUGH = 0.75;

export const isLopsided = (one: number, other: number): boolean =>
  Math.min(one, other) < EVEN_ENOUGH * Math.max(one, other);
