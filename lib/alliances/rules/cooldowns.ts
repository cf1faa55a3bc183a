import { after, type WorldInstant } from "@/lib/platform/rules/time";
import { FOUND_COOLDOWN, JOIN_COOLDOWN } from "./balance";

export type DepartureKind = "left" | "expelled" | "dissolved" | "disbanded";
export type WayIn = "join" | "found";

export interface Departure {
  readonly kind: DepartureKind;
  readonly at: WorldInstant;
}

/** Founding counts as joining. Nobody waits for a departure that was someone else's doing. */
const WAITS: Record<DepartureKind, Record<WayIn, number>> = {
  left: { join: JOIN_COOLDOWN, found: JOIN_COOLDOWN },
  dissolved: { join: JOIN_COOLDOWN, found: FOUND_COOLDOWN },
  expelled: { join: 0, found: 0 },
  disbanded: { join: 0, found: 0 },
};

/** When a club may next join or found an alliance, or nothing if it may now. */
export function waitUntil(departures: readonly Departure[], way: WayIn, now: WorldInstant): WorldInstant | undefined {
  const ends = departures.map(({ kind, at }) => after(at, WAITS[kind][way]));
  return ends.filter((end) => end > now).sort((one, other) => other - one)[0];
}
