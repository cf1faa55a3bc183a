import { exert } from "./body";
import { withLife, type FeelingReason, type HappinessPart } from "./life";
import { feel, shiftAuthority } from "./mood";
import { mapPlayers, type SquadState } from "./state";

/** What something off the pitch does to a player. */
export interface Effect {
  readonly happiness?: { readonly part: HappinessPart; readonly change: number; readonly reason: FeelingReason };
  readonly authority?: number;
  readonly fatigue?: number;
  readonly condition?: number;
  /** He misses training and matches for this many weeks, counting the present one. */
  readonly weeksAway?: number;
}

export function applyEffect(state: SquadState, who: readonly string[] | "everyone", effect: Effect): SquadState {
  const { happiness, authority = 0, fatigue = 0, condition = 0, weeksAway = 0 } = effect;
  return mapPlayers(state, (player) => {
    if (who !== "everyone" && !who.includes(player.id)) return player;
    const felt = happiness ? feel(player, happiness.part, happiness.change, happiness.reason) : player;
    const moved = exert(shiftAuthority(felt, authority), { fatigue, condition });
    return withLife(moved, { weeksAway: Math.max(weeksAway, player.life.weeksAway) });
  });
}
