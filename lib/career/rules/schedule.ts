import { FRIENDLIES } from "./balance";
import { OPENING_WEEK } from "./calendar";

export interface Pairing<Team> {
  readonly matchday: number;
  readonly home: Team;
  readonly away: Team;
}

/**
 * A double round robin for an even number of teams, by the circle method. The first team opens at home, and nobody
 * plays three in a row at home or away: that is why the return of the opening matchday is kept for last.
 */
export function schedule<Team>(teams: readonly Team[]): Pairing<Team>[] {
  const rounds = teams.length - 1;
  const pairings: Pairing<Team>[] = [];
  for (let round = 0; round < rounds; round++) {
    const returnMatchday = rounds + (round === 0 ? rounds : round);
    for (let table = 0; table < teams.length / 2; table++) {
      const one = teams[(round + table) % rounds] as Team;
      const other = teams[table === 0 ? rounds : (round - table + rounds) % rounds] as Team;
      const [home, away] = (table === 0 ? round : table) % 2 === 0 ? [one, other] : [other, one];
      pairings.push({ matchday: round + 1, home, away }, { matchday: returnMatchday, home: away, away: home });
    }
  }
  return pairings.sort((one, other) => one.matchday - other.matchday);
}

/** A club's season: its friendlies, at home and then away against sides from mid-season, and the league. */
export function seasonSchedule(clubId: string, drawnRivalIds: readonly string[]): Pairing<string>[] {
  const friendlies = drawnRivalIds.slice(FRIENDLIES, 2 * FRIENDLIES).map((rivalId, index) => {
    const [home, away] = index % 2 === 0 ? [clubId, rivalId] : [rivalId, clubId];
    return { matchday: OPENING_WEEK + index, home, away };
  });
  return [...friendlies, ...schedule([clubId, ...drawnRivalIds])];
}
