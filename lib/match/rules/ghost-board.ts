import type { Formation } from "@/lib/squad/rules/formations";
import { changeFormation, swapPlayers } from "@/lib/squad/rules/lineup-operations";
import type { Selectable } from "@/lib/squad/rules/pick-lineup";
import type { GhostAction, GhostCondition, GhostRule } from "./ghost-rule";
import { orderProblem, type Order, type Situation } from "./orders";

/** Every club has `rules`; its Technical Office adds one a level, up to `mostRules`. */
export const GHOST_BOARD = { rules: 3, mostRules: 13, conditions: 4, lastMinute: 120 } as const;

export const SCORE_STATES = ["losingByTwo", "losing", "level", "winning", "winningByTwo"] as const;

const SCORE_HOLDS: Record<(typeof SCORE_STATES)[number], (lead: number) => boolean> = {
  losingByTwo: (lead) => lead <= -2,
  losing: (lead) => lead < 0,
  level: (lead) => lead === 0,
  winning: (lead) => lead > 0,
  winningByTwo: (lead) => lead >= 2,
};

/** What the assistant can see from the dugout. */
export interface GhostFacts {
  minute: number;
  lead: number;
  reds: { ours: number; theirs: number };
  rivalFormation: Formation;
  /** One of the side's own players who is on the pitch. His legs run from 0 to 100. */
  playing(playerId: string): { legs: number; booked: boolean } | undefined;
}

export function conditionHolds(condition: GhostCondition, facts: GhostFacts): boolean {
  switch (condition.type) {
    case "minute":
      return facts.minute >= condition.from;
    case "score":
      return SCORE_HOLDS[condition.state](facts.lead);
    case "redCard":
      return facts.reds[condition.team] > 0;
    case "legs":
      return (facts.playing(condition.playerId)?.legs ?? Infinity) < condition.below;
    case "booked":
      return facts.playing(condition.playerId)?.booked ?? false;
    case "rivalFormation":
      return facts.rivalFormation === condition.formation;
  }
}

/** The line-up that an action asks for, or null when it no longer applies and is to be skipped at no cost. */
export function ghostOrder(
  action: Exclude<GhostAction, { type: "chalk" }>,
  situation: Situation,
  players: readonly Selectable[],
): Order | null {
  const { lineup, sentOff, injured } = situation;
  if (action.type === "instruction") return { ...lineup, instructions: { ...lineup.instructions, ...action.set } };
  if (action.type === "formation") return changeFormation(lineup, action.formation, players, [...sentOff, ...injured]);
  if (!lineup.eleven.includes(action.offId) || !lineup.bench.includes(action.onId)) return null;
  const order = swapPlayers(lineup, action.offId, action.onId);
  return orderProblem(situation, order) ? null : order;
}

export function playersNamedIn({ conditions, action }: GhostRule): string[] {
  const watched = conditions.flatMap((condition) => ("playerId" in condition ? [condition.playerId] : []));
  return action.type === "substitution" ? [...watched, action.offId, action.onId] : watched;
}
