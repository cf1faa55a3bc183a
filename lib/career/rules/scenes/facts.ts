import type { Player } from "@/lib/squad/rules/player";
import type { MatchKind } from "@/lib/squad/rules/selection";
import type { BoardNews } from "../board";
import type { Finish } from "../pyramid";
import type { Outcome } from "../standings";

export type Moment = "seasonStart" | "weekStart" | "afterCallUp" | "beforeMatch" | "afterMatch" | "seasonEnd";

/** What the career tells the stories. */
export interface Facts {
  /** Only ever rises, over the whole career. */
  readonly week: number;
  readonly date: string;
  readonly seasonsPlayed: number;
  readonly isNewCoach: boolean;
  readonly matchday: number;
  readonly kind: MatchKind;
  readonly opponent: { readonly name: string; readonly isDerby: boolean };
  readonly outcome?: Outcome;
  readonly goalsFor?: number;
  readonly goalsAgainst?: number;
  /** Oldest first. */
  readonly form: readonly Outcome[];
  readonly leftOutIds: readonly string[];
  readonly playedIds: readonly string[];
  readonly board: BoardNews;
  readonly finish?: Finish;
}

/** A player as a story sees him. */
export interface Candidate extends Player {
  readonly happiness: number;
  readonly isStarter: boolean;
  readonly monthsLate: number;
  readonly isUnpaid: boolean;
}

/** All that a scene may look at to decide whether it happens. */
export interface Situation extends Facts {
  /** Registered and available, the best first. */
  readonly candidates: readonly Candidate[];
  readonly clubBalance: number;
  readonly isOverBudget: boolean;
}
