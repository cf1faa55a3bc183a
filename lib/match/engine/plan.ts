import { INSTRUCTION_OPTIONS as OPTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import type { ChalkOrder } from "../rules/touchline";
import { CHALK_PLANS } from "./balance";

/** A side's instructions as -1, 0 or 1, from the most careful option to the boldest; its switches as 0 or 1. */
export type Plan = Record<keyof Instructions | "trap" | "bus", number>;

/** Chalk orders go further than any instruction. */
export function planOf(instructions: Instructions, orders: readonly ChalkOrder[] = []): Plan {
  const plan = {
    mentality: OPTIONS.mentality.indexOf(instructions.mentality) - 1,
    passing: OPTIONS.passing.indexOf(instructions.passing) - 1,
    tempo: OPTIONS.tempo.indexOf(instructions.tempo) - 1,
    onWinning: OPTIONS.onWinning.indexOf(instructions.onWinning) - 1,
    line: OPTIONS.line.indexOf(instructions.line) - 1,
    pressing: OPTIONS.pressing.indexOf(instructions.pressing) - 1,
    onLosing: OPTIONS.onLosing.indexOf(instructions.onLosing) - 1,
    wasteTime: Number(instructions.wasteTime),
    aggressive: Number(instructions.aggressive),
    trap: 0,
    bus: 0,
  };
  for (const order of orders) Object.assign(plan, CHALK_PLANS[order]);
  return plan;
}
