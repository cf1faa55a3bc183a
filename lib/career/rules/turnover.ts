import { maxBy } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { middleOf, type Division } from "@/lib/squad/rules/balance";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { welcome, without } from "@/lib/squad/rules/recruits";
import { mapPlayers, type SquadState } from "@/lib/squad/rules/state";
import { summer, withFreshAuthority } from "@/lib/squad/rules/summer";
import { endWeek } from "@/lib/squad/rules/week";
import { POACHING, TRIALISTS } from "./balance";
import { divisionAfter } from "./pyramid";
import { inventRivals, type Rival } from "./rivals";
import { strengthOnPaper } from "./scouting";
import { finishFor, type Season } from "./season";
import { pickedByAssistant } from "./team";

/** The club's Monday. Every few weeks someone's cousin turns up with his boots. */
export function turnOwnWeek(squad: SquadState, week: number, division: Division, random: Random): SquadState {
  const rested = endWeek(squad);
  if (week % TRIALISTS.everyWeeks !== 0) return rested;
  return welcome(rested, random, { rating: random.normal(middleOf(division) - TRIALISTS.gap, TRIALISTS.spread) });
}

/** The club's summer. It draws players of the level of the division that it is about to play in. */
export function ownSummer(
  squad: SquadState,
  division: Division,
  wasSacked: boolean,
  random: Random,
): ReturnType<typeof summer> {
  const moves = summer(squad, { random, level: middleOf(division) });
  return wasSacked ? { ...moves, state: withFreshAuthority(moves.state) } : moves;
}

/** A side that has outgrown its means loses its best men to richer clubs, and finds ordinary ones for their places. */
function poached(squad: SquadState, level: number, random: Random): SquadState {
  let left = squad;
  for (let sold = 0; sold < POACHING.most && strengthOnPaper(left) > level - POACHING.downTo; sold++) {
    const star = maxBy(left.players, (player) => bestPosition(player).rating);
    const rest = without(left, (player) => player === star);
    const refilled = welcome(rest, random, { rating: level - POACHING.replacementGap, position: star.position });
    left = mapPlayers(refilled, (player) => ({ ...player, onTrial: false }));
  }
  return left;
}

/** Next season's rivals: those who end up in the same division as the club, a year older, and new ones for the rest. */
export function rivalsAfterSummer(
  rivals: readonly Rival[],
  season: Season,
  club: { id: string; name: string; nextYear: number },
  random: Random,
): Rival[] {
  const nextDivision = (teamId: string): Division => divisionAfter(season.division, finishFor(season, teamId));
  const division = nextDivision(club.id);
  const staying = rivals.filter(({ id }) => nextDivision(id) === division);
  const taken = [club, ...rivals].map(({ name }) => name);
  return inventRivals(random, division, { idPrefix: `${club.id}-${club.nextYear}`, taken, staying }).map((rival) => {
    if (staying.every(({ id }) => id !== rival.id)) return rival;
    const { state } = summer(endWeek(rival.squad), { random, level: rival.level, byComputer: true });
    return { ...rival, squad: pickedByAssistant(poached(state, rival.level, random), "league", random) };
  });
}
