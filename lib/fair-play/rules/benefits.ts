export const BENEFIT_KINDS = ["trade", "snatch", "raid", "conquest", "thrownDuel", "reinforcement"] as const;
export type BenefitKind = (typeof BENEFIT_KINDS)[number];
