import type { Division } from "@/lib/squad/rules/balance";
import { FINAL, kindOf, SUMMER } from "./calendar";
import { finishOf, playOffTies, type Finish } from "./pyramid";
import { winnerOf, type Played } from "./results";
import type { Pairing } from "./schedule";
import { standings, type Standing } from "./standings";

/** A season so far. Teams that nothing separates are ranked in the order given. */
export interface Season {
  readonly division: Division;
  readonly teamIds: readonly string[];
  readonly played: readonly Played[];
}

export function leagueResults({ played }: Pick<Season, "played">): Played[] {
  return played.filter(({ matchday }) => kindOf(matchday) === "league");
}

export function tableOf(season: Season): Standing[] {
  return standings(season.teamIds, leagueResults(season));
}

export function standingOf(season: Season, teamId: string): Standing {
  const standing = tableOf(season).find(({ team }) => team === teamId);
  if (!standing) throw new RangeError(`${teamId} is not in this league`);
  return standing;
}

function winnersOn({ played }: Season, matchday: number): string[] {
  return played.filter((result) => result.matchday === matchday).flatMap((result) => winnerOf(result) ?? []);
}

/** The week after this one, with its ties if it is a round of the play-offs. With none to play, it is the summer. */
export function nextRound(season: Season, after: number): { matchday: number; ties: Pairing<string>[] } {
  const matchday = after + 1;
  if (kindOf(matchday) !== "playOff") return { matchday, ties: [] };
  const ranking = tableOf(season).map(({ team }) => team);
  const ties = playOffTies(season.division, matchday, ranking, winnersOn(season, after));
  return { matchday: ties.length > 0 ? matchday : SUMMER, ties };
}

/** How a finished season ended for a team. */
export function finishFor(season: Season, teamId: string): Finish {
  return finishOf(season.division, standingOf(season, teamId).position, winnersOn(season, FINAL).includes(teamId));
}
