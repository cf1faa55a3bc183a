import { playMatch } from "@/lib/match/engine";
import type { TeamSheet } from "@/lib/match/rules/sheet";
import type { Showing } from "./statistics";

/** One match on neutral ground, from each side's point of view. The sides take turns to kick off. */
export function headToHead(seed: string, turn: number, one: TeamSheet, other: TeamSheet): [Showing, Showing] {
  const [home, away] = turn % 2 === 0 ? [one, other] : [other, one];
  const { statistics, events } = playMatch(`${seed}/${turn}`, { home, away, ground: "neutral" });
  const homes: Showing = { side: "home", ours: statistics.home, theirs: statistics.away, events };
  const aways: Showing = { side: "away", ours: statistics.away, theirs: statistics.home, events };
  return turn % 2 === 0 ? [homes, aways] : [aways, homes];
}

export function pointsOf({ ours, theirs }: Showing): number {
  return ours.goals > theirs.goals ? 3 : Number(ours.goals === theirs.goals);
}
