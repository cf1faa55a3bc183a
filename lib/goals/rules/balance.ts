import type { Stock } from "@/lib/platform/rules/resources";
import type { Goal } from "./goals";

/** The first two are small enough that a new store still has room for the Shop's full till. */
export const REWARDS: Readonly<Record<Goal, Partial<Stock>>> = {
  training: { gold: 50 },
  friendly: { gold: 100 },
  takings: { turkey: 50, coffee: 50, corn: 50 },
  building: { gold: 100 },
  pack: { gold: 100 },
  clubhouse: { gold: 150 },
  trade: { turkey: 100, coffee: 100, corn: 100 },
  duel: { gold: 200 },
  alliance: { gold: 300 },
};
