import type { View } from "@/lib/game/types";

export type DuelState = View<"duel.state">;
export type Bill = View<"duel.list">["duels"][number];
export type Result = NonNullable<Bill["result"]>;

/** A duel that is being played live, as far as it has been sent. */
export type Feed = NonNullable<DuelState["played"]> & NonNullable<DuelState["passage"]>;

export const rivalOf = ({ teams, side }: Bill): Bill["teams"]["home"] => teams[side === "home" ? "away" : "home"];
export const duelAddress = (duelId: string): string => `/duel/${duelId}`;
