import { fullName } from "@/lib/squad/rules/names";
import type { Player } from "@/lib/squad/rules/player";
import { SCORERS_LISTED } from "./balance";

interface Scorer {
  readonly playerId: string;
  readonly name: string;
  readonly teamId: string;
  readonly goals: number;
}

/** The league's leading scorers, from a player's id for each goal. */
export function topScorers(
  scorerIds: readonly string[],
  teams: readonly { id: string; players: readonly Pick<Player, "id" | "firstName" | "lastName">[] }[],
): Scorer[] {
  const goals = new Map<string, number>();
  for (const id of scorerIds) goals.set(id, (goals.get(id) ?? 0) + 1);
  return teams
    .flatMap(({ id: teamId, players }) =>
      players.map((player) => ({
        playerId: player.id,
        name: fullName(player),
        teamId,
        goals: goals.get(player.id) ?? 0,
      })),
    )
    .filter((scorer) => scorer.goals > 0)
    .sort((one, other) => other.goals - one.goals || one.name.localeCompare(other.name, "ca"))
    .slice(0, SCORERS_LISTED);
}
