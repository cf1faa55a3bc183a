import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { mapPlayers, newSquadState, type SquadState } from "@/lib/squad/rules/state";

export const firstSquad = () => newSquadState(generateFirstSquad(seededRandom("first"), "club"), "club");

/** The squad with one player changed. `life` is merged into the one he has. */
export function withPlayer(state: SquadState, playerId: string, { life = {}, ...changes }) {
  return mapPlayers(state, (player) =>
    player.id === playerId ? { ...player, ...changes, life: { ...player.life, ...life } } : player,
  );
}

/** An uneventful whole match. */
export function showing(playerId: string, changes = {}) {
  return { playerId, minutes: 90, rating: 6.5, yellows: 0, reds: 0, injured: false, ...changes };
}
