import { refuse } from "@/lib/platform";
import type { ActivityProblem } from "./rules/drills";
import type { PlacementProblem } from "./rules/grid";
import type { SwapProblem } from "./rules/van";
import type { WorkProblem } from "./rules/works";

/** Turns a rule's objection into the refusal of the same name. Screens show the same text before the click. */
export function uphold(problem: PlacementProblem | WorkProblem | SwapProblem | ActivityProblem | undefined): void {
  if (!problem) return;
  const { reason, ...params } = problem;
  throw refuse(`ground.${reason}`, params);
}
