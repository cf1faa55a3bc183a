import { POINTS } from "./balance";

export interface Result {
  readonly home: string;
  readonly away: string;
  readonly homeGoals: number;
  readonly awayGoals: number;
}

export type Outcome = keyof typeof POINTS;

interface Tally {
  readonly team: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  goalsFor: number;
  goalsAgainst: number;
  goalDifference: number;
  points: number;
}

export const TIE_BREAKS = ["headToHeadPoints", "headToHeadGoals", "goalDifference", "goalsFor", "alphabet"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Standing extends Readonly<Tally> {
  readonly position: number;
  /** What puts this team above the next one, when the two are level on points. */
  readonly aheadBy: TieBreak | null;
}

export function outcomeOf(goalsFor: number, goalsAgainst: number): Outcome {
  return goalsFor > goalsAgainst ? "win" : goalsFor === goalsAgainst ? "draw" : "loss";
}

/** The table of a league of any size. Teams that nothing else separates stay in the order given. */
export function standings(teams: readonly string[], results: readonly Result[]): Standing[] {
  const tallies = tally(teams, results);
  const totals = [...new Set(tallies.map(({ points }) => points))].sort((one, other) => other - one);
  return totals
    .flatMap((total) =>
      splitLevelTeams(
        tallies.filter(({ points }) => points === total),
        results,
      ),
    )
    .map((row, index) => ({ position: index + 1, ...row }));
}

function splitLevelTeams(level: readonly Tally[], results: readonly Result[]): Omit<Standing, "position">[] {
  const teams = new Set(level.map(({ team }) => team));
  const among = results.filter(({ home, away }) => teams.has(home) && teams.has(away));
  const headToHead = tally([...teams], haveAllMetTwice(teams.size, among) ? among : []);
  const ranked = level.map((row, index) => {
    const merits: Record<TieBreak, number> = {
      headToHeadPoints: headToHead[index]?.points ?? 0,
      headToHeadGoals: headToHead[index]?.goalDifference ?? 0,
      goalDifference: row.goalDifference,
      goalsFor: row.goalsFor,
      alphabet: -index,
    };
    return { row, merits };
  });
  type Ranked = (typeof ranked)[number];
  const decider = (one: Ranked, other: Ranked): TieBreak =>
    TIE_BREAKS.find((rule) => one.merits[rule] !== other.merits[rule]) ?? "alphabet";
  ranked.sort((one, other) => other.merits[decider(one, other)] - one.merits[decider(one, other)]);
  return ranked.map((entry, index) => {
    const below = ranked[index + 1];
    return { ...entry.row, aheadBy: below ? decider(entry, below) : null };
  });
}

function haveAllMetTwice(teamCount: number, among: readonly Result[]): boolean {
  const meetings = new Map<string, number>();
  for (const { home, away } of among) {
    const pair = JSON.stringify([home, away].sort());
    meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  }
  return [...meetings.values()].filter((count) => count >= 2).length === (teamCount * (teamCount - 1)) / 2;
}

const COLUMN_OF = { win: "won", draw: "drawn", loss: "lost" } as const;
const BLANK = { played: 0, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0, goalDifference: 0, points: 0 };

function tally(teams: readonly string[], results: readonly Result[]): Tally[] {
  const rows = new Map<string, Tally>(teams.map((team) => [team, { team, ...BLANK }]));
  const credit = (team: string, scored: number, conceded: number): void => {
    const row = rows.get(team);
    if (!row) throw new RangeError(`${team} is not in this league`);
    const outcome = outcomeOf(scored, conceded);
    row.played++;
    row[COLUMN_OF[outcome]]++;
    row.goalsFor += scored;
    row.goalsAgainst += conceded;
    row.goalDifference += scored - conceded;
    row.points += POINTS[outcome];
  };
  for (const { home, away, homeGoals, awayGoals } of results) {
    credit(home, homeGoals, awayGoals);
    credit(away, awayGoals, homeGoals);
  }
  return [...rows.values()];
}
