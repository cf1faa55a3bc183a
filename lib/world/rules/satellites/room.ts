import { SATELLITES_AT } from "./balance";

export const satellitesAt = (clubhouse: number): number =>
  SATELLITES_AT.findLast((step) => step.clubhouse <= clubhouse)?.satellites ?? 0;

/** The Clubhouse level that allows one more than `taken`. Null if none does. */
export const clubhouseForMore = (taken: number): number | null =>
  SATELLITES_AT.find(({ satellites }) => satellites > taken)?.clubhouse ?? null;
