export const PROMISE_KINDS = ["minutes", "nephew", "win", "promotion"] as const;
export type PromiseKind = (typeof PROMISE_KINDS)[number];

/** What has to happen, within how many competitive matches. Promotion is judged at the season's end instead. */
export const PROMISE_TERMS: Record<PromiseKind, { needed: number; matches: number }> = {
  minutes: { needed: 2, matches: 3 },
  nephew: { needed: 2, matches: 4 },
  win: { needed: 1, matches: 1 },
  promotion: { needed: 1, matches: 1 },
};

/** Weeks before a scene that comes by chance may come again, unless it says otherwise: more than a season. */
export const USUAL_REST = 40;
