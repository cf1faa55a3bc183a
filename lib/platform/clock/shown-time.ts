import type { Reader } from "../context";
import { worldInstant, type RealInstant } from "../rules/time";
import { toReal } from "../rules/timeline";

/** A world time as a browser needs it, to count down to. */
export function shownTime(reader: Reader, at: number): RealInstant;
export function shownTime(reader: Reader, at: number | null | undefined): RealInstant | null;
export function shownTime({ runtime }: Reader, at: number | null | undefined): RealInstant | null {
  return typeof at === "number" ? toReal(runtime.timeline, worldInstant(at)) : null;
}
