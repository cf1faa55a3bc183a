import { kindOf, SUMMER } from "./calendar";

/** What a career is waiting for. */
// prettier-ignore
export const STEPS = [
  "scene", "locked", "training", "callUp", "kickOff", "match", "caretaker", "playOffs", "seasonOver",
] as const;
export type Step = (typeof STEPS)[number];

interface Week {
  readonly matchday: number;
  /** The club's match this week. It has none in the summer, nor in play-offs that it is not in. */
  readonly fixture: { readonly callUp: readonly string[]; readonly matchId: string | null } | null;
  readonly hasTrained: boolean;
  readonly hasScene: boolean;
  readonly isSacked: boolean;
  /** No unlocked week is left to begin this one with. */
  readonly isOutOfWeeks: boolean;
}

/** The step is never stored, so it can't disagree with the facts that it follows from. */
export function stepOf({ matchday, fixture, hasTrained, hasScene, isSacked, isOutOfWeeks }: Week): Step {
  if (fixture?.matchId) return "match";
  if (hasScene) return "scene";
  if (matchday >= SUMMER) return "seasonOver";
  if (!fixture) return "playOffs";
  if (!hasTrained && isOutOfWeeks) return "locked";
  if (isSacked) return "caretaker";
  if (!hasTrained) return "training";
  return kindOf(matchday) === "friendly" || fixture.callUp.length > 0 ? "kickOff" : "callUp";
}

const PAGES: Partial<Record<Step, string>> = {
  scene: "/club/scene",
  training: "/club/training",
  callUp: "/club/call-up",
  kickOff: "/club/tactics",
};

/** The page on which a step is taken. */
export function pageOf(step: Step, matchId: string | null | undefined): string {
  return step === "match" ? `/match/${matchId}` : (PAGES[step] ?? "/club");
}
