import { mean } from "@/lib/platform/rules/numbers";
import { tacticalFamiliarity } from "@/lib/squad/rules/familiarity";
import { squadHappiness } from "@/lib/squad/rules/mood";
import type { SquadState } from "@/lib/squad/rules/state";
import { ASSISTANT } from "./balance";
import type { SessionPlan, WeekPlan } from "./plan";

const ALL_ROUND: SessionPlan = { intensity: "medium", blocks: ["complete"] };
const WHITEBOARD: SessionPlan = { intensity: "medium", blocks: ["tactics", "tactics"] };
const KICKABOUT: SessionPlan = { intensity: "low", blocks: ["fun"] };

/** A week that mends what is plainly wrong, and otherwise keeps everyone ticking over. It is what rivals do. */
export function safePlan(state: Pick<SquadState, "players">, thursday = ALL_ROUND): WeekPlan {
  const fit = state.players.filter(({ life }) => !life.injury);
  const isUnfit = mean(fit.map(({ life }) => life.condition)) < ASSISTANT.physicalUnderCondition;
  const tuesday: SessionPlan = isUnfit ? { intensity: "medium", blocks: ["physical", "tactics"] } : ALL_ROUND;
  if (mean(fit.map(({ life }) => life.fatigue)) >= ASSISTANT.restFromFatigue) {
    return [tuesday, { intensity: "low", blocks: ["rest"] }];
  }
  return [tuesday, squadHappiness(state) < ASSISTANT.funUnderHappiness ? KICKABOUT : thursday];
}

/** The assistant asks less than a rival's coach: on Thursday nobody gets hurt, and hardly anybody gets better. */
export function assistantPlan(state: Pick<SquadState, "players" | "familiarity" | "lineup">): WeekPlan {
  if (tacticalFamiliarity(state.familiarity, state.lineup) < ASSISTANT.whiteboardUnder)
    return safePlan(state, WHITEBOARD);
  return safePlan(
    state,
    squadHappiness(state) < ASSISTANT.contentFrom ? KICKABOUT : { ...ALL_ROUND, intensity: "low" },
  );
}
