import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import type { PlayerStatistics, SideStatistics } from "@/lib/match/rules/statistics";
import { sum } from "@/lib/platform/rules/numbers";

/** A match as one side saw it. */
export interface Showing {
  ours: SideStatistics;
  theirs: SideStatistics;
  side: Side;
  events: readonly MatchEvent[];
}

/** A count, and what it is out of: 1 for a figure a match, or a hundredth of the attempts for a percentage. */
export type Reading = readonly [count: number, outOf: number];

type Shot = Extract<MatchEvent, { type: "shot" }>;

function shots({ events, side }: Showing, by: "us" | "them"): Shot[] {
  return events.filter((event) => event.type === "shot").filter((shot) => (shot.side === side) === (by === "us"));
}

const keeperOf = (side: SideStatistics): SideStatistics | PlayerStatistics => side.players[0] ?? side;

export const STATISTICS = {
  "won %": ({ ours, theirs }) => [Number(ours.goals > theirs.goals), 0.01],
  "lost %": ({ ours, theirs }) => [Number(ours.goals < theirs.goals), 0.01],
  goals: ({ ours }) => [ours.goals, 1],
  conceded: ({ theirs }) => [theirs.goals, 1],
  "chances made": ({ ours }) => [ours.expectedGoals, 1],
  "chances allowed": ({ theirs }) => [theirs.expectedGoals, 1],
  "chances, net": ({ ours, theirs }) => [ours.expectedGoals - theirs.expectedGoals, 1],
  shots: ({ ours }) => [ours.shots, 1],
  "shots allowed": ({ theirs }) => [theirs.shots, 1],
  "shots on target allowed": ({ theirs }) => [theirs.shotsOnTarget, 1],
  "possession %": ({ ours }) => [ours.possession, 1],
  "passes completed %": ({ ours }) => [ours.passesCompleted, ours.passes / 100],
  "their passes completed %": ({ theirs }) => [theirs.passesCompleted, theirs.passes / 100],
  "keeper's passes %": ({ ours }) => [keeperOf(ours).passesCompleted, keeperOf(ours).passes / 100],
  "shots on target %": ({ ours }) => [ours.shotsOnTarget, ours.shots / 100],
  "shots saved %": ({ ours, theirs }) => [ours.saves, theirs.shotsOnTarget / 100],
  "dribbles won %": ({ ours }) => [ours.dribblesWon, ours.dribbles / 100],
  "tackles won %": ({ ours, theirs }) => [ours.tackles, theirs.dribbles / 100],
  "tackles tried": ({ theirs }) => [theirs.dribbles, 1],
  "headers won %": ({ ours, theirs }) => [ours.headersWon, (ours.headersWon + theirs.headersWon) / 100],
  "offsides drawn": ({ theirs }) => [theirs.offsides, 1],
  fouls: ({ ours }) => [ours.fouls, 1],
  "legs left %": ({ ours }) => [sum(ours.players.map(({ legs }) => legs)), ours.players.length],
  "set-piece shots": (showing) => [
    shots(showing, "us").filter(({ origin }) => origin === "corner" || origin === "freeKick").length,
    1,
  ],
  "headers at goal allowed": (showing) => [shots(showing, "them").filter(({ header }) => header).length, 1],
} satisfies Record<string, (showing: Showing) => Reading>;
export type Statistic = keyof typeof STATISTICS;

export interface Estimate {
  value: number;
  /** One standard error. */
  error: number;
}

/** All the counts over all that they are out of. */
export function estimate(readings: readonly Reading[]): Estimate {
  const outOf = sum(readings.map((reading) => reading[1]));
  if (outOf === 0) return { value: 0, error: 0 };
  const value = sum(readings.map(([count]) => count)) / outOf;
  return { value, error: Math.sqrt(sum(readings.map(([count, of]) => (count - value * of) ** 2))) / outOf };
}

export function figure(value: number): string {
  return value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}
