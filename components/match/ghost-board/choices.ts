import type { View } from "@/lib/game/types";
import type { GhostAction, GhostCondition, GhostRule } from "@/lib/match/rules/ghost-rule";
import { INSTRUCTION_OPTIONS, type Instructions } from "@/lib/squad/rules/instructions";

export type Board = View<"match.ghostBoard">;

type ByType<Item extends { type: string }> = { [Type in Item["type"]]: Extract<Item, { type: Type }> };

/** What each kind of condition starts as when it is picked. */
export function freshConditions({ eleven }: Board): ByType<GhostCondition> {
  const playerId = eleven.at(-1) ?? "";
  return {
    minute: { type: "minute", from: 70 },
    score: { type: "score", state: "losing" },
    redCard: { type: "redCard", team: "ours" },
    legs: { type: "legs", playerId, below: 60 },
    booked: { type: "booked", playerId },
    rivalFormation: { type: "rivalFormation", formation: "4-3-3" },
  };
}

export function freshActions({ eleven, bench }: Board): ByType<GhostAction> {
  return {
    instruction: { type: "instruction", set: { mentality: "attacking" } },
    formation: { type: "formation", formation: "4-3-3" },
    substitution: { type: "substitution", offId: eleven.at(-1) ?? "", onId: bench.at(-1) ?? "" },
    chalk: { type: "chalk", order: "allOutAttack" },
  };
}

/** The classics, offered in turn as rules are added: chase the game, shut the shop, rest the striker. */
export function suggestedRule(board: Board, number: number): GhostRule {
  const [when, then] = [freshConditions(board), freshActions(board)];
  if (number % 3 === 1) return { conditions: [when.minute, when.score], action: then.instruction };
  if (number % 3 === 0) return { conditions: [when.legs], action: then.substitution };
  return {
    conditions: [
      { ...when.minute, from: 80 },
      { ...when.score, state: "winning" },
    ],
    action: { ...then.chalk, order: "parkTheBus" },
  };
}

type Setting = { [Name in keyof Instructions]: readonly [Name, Instructions[Name]] }[keyof Instructions];

/** Every instruction with every value that it can take. */
export const SETTINGS = Object.entries({
  ...INSTRUCTION_OPTIONS,
  wasteTime: [true, false],
  aggressive: [true, false],
}).flatMap(([name, values]) => values.map((value) => [name, value] as unknown as Setting));
