import type { ActivityProblem } from "./drills";
import type { PlacementProblem } from "./grid";
import type { RefundProblem } from "./refunds";
import type { WorkProblem } from "./works";

/** A rule's objection. Its reason names a text under `errors`, and the rest are that text's parameters. */
export type Problem = PlacementProblem | WorkProblem | ActivityProblem | RefundProblem;
