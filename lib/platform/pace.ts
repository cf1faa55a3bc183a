import { tooFast, type ErrorCode } from "./errors";
import { hoursAndMinutes, type RealInstant } from "./rules/time";

/** At most `max` of something in any span of `per` real milliseconds. */
interface Pace {
  readonly max: number;
  readonly per: number;
}

/**
 * Refuses one more while the `max`th latest is still within the span. Counted from what is stored, a pace holds across
 * tabs, processes and restarts. The message gets `max`, and the wait as `seconds` and as `hours` and `minutes`.
 */
export function keepPace(
  { max, per }: Pace,
  maxthLatest: Date | null | undefined,
  now: RealInstant,
  code: ErrorCode,
): void {
  const wait = maxthLatest ? maxthLatest.getTime() + per - now : 0;
  if (wait > 0) throw tooFast(code, wait, { max, ...hoursAndMinutes(wait) });
}
