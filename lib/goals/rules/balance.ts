import type { Stock } from "@/lib/platform/rules/resources";
import type { Goal } from "./goals";

/** The first two are small enough that a new store still has room for the Shop's full till. */
export const REWARDS: Readonly<Record<Goal, { readonly amounts?: Partial<Stock>; readonly packs?: number }>> = {
  training: { amounts: { gold: 50 } },
  friendly: { amounts: { gold: 100 } },
  takings: { amounts: { turkey: 50, coffee: 50, corn: 50 } },
  building: { amounts: { gold: 100 } },
  pack: { amounts: { gold: 100 } },
  clubhouse: { amounts: { gold: 150 } },
  trade: { amounts: { turkey: 100, coffee: 100, corn: 100 } },
  duel: { amounts: { gold: 200 } },
  alliance: { packs: 1 },
};
