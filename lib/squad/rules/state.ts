import { SIGNINGS } from "./balance";
import { startingFamiliarity, type Familiarity } from "./familiarity";
import type { Instructions } from "./instructions";
import { NEW_LIFE, type SquadPlayer } from "./life";
import type { Lineup } from "./lineup";
import { pickLineup } from "./pick-lineup";
import type { Player } from "./player";
import { eligible } from "./selection";

/** A whole squad as plain data. The coach's, a rival's and a simulated one all live by the same functions of it. */
export interface SquadState {
  readonly players: readonly SquadPlayer[];
  readonly lineup: Lineup;
  readonly familiarity: Familiarity;
  readonly window: keyof typeof SIGNINGS;
  readonly signingsLeft: number;
  /** A newcomer's id is the prefix and a count that only rises, so that no id is ever used twice. */
  readonly idPrefix: string;
  readonly newcomers: number;
}

export function newSquadState(players: readonly Player[], idPrefix: string, instructions?: Instructions): SquadState {
  const lineup = pickLineup(eligible(players), { instructions });
  return {
    players: players.map((player) => ({ ...player, life: NEW_LIFE })),
    lineup,
    familiarity: startingFamiliarity(lineup),
    window: "summer",
    signingsLeft: SIGNINGS.summer,
    idPrefix,
    newcomers: 0,
  };
}

export function mapPlayers(state: SquadState, change: (player: SquadPlayer) => SquadPlayer): SquadState {
  return { ...state, players: state.players.map(change) };
}
