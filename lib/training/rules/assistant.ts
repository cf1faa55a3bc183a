import { mean } from "@/lib/squad/rules/life";
import { squadHappiness } from "@/lib/squad/rules/mood";
import type { SquadState } from "@/lib/squad/rules/state";
import { ASSISTANT } from "./balance";
import type { SessionPlan, WeekPlan } from "./plan";

const ALL_ROUND: SessionPlan = { intensity: "medium", blocks: ["complete"] };

/** A safe week: it mends what is plainly wrong, and otherwise keeps everyone ticking over. */
export function assistantPlan(state: Pick<SquadState, "players">): WeekPlan {
  const fit = state.players.filter(({ life }) => !life.injury);
  const isUnfit = mean(fit.map(({ life }) => life.condition)) < ASSISTANT.physicalUnderCondition;
  const tuesday: SessionPlan = isUnfit ? { intensity: "medium", blocks: ["physical", "tactics"] } : ALL_ROUND;
  if (mean(fit.map(({ life }) => life.fatigue)) >= ASSISTANT.restFromFatigue) {
    return [tuesday, { intensity: "low", blocks: ["rest"] }];
  }
  if (squadHappiness(state) < ASSISTANT.funUnderHappiness) return [tuesday, { intensity: "low", blocks: ["fun"] }];
  return [tuesday, ALL_ROUND];
}
