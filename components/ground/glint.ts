import type { GroundFootballer } from "./views";

/** Whether his drill's quick-time event is there for the taking. */
export function hasGlint({ activity }: Pick<GroundFootballer, "activity">, now: number): boolean {
  return activity?.chance === "offered" && activity.glintAt !== null && activity.glintAt <= now;
}
