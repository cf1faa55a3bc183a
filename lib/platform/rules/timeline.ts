import { realInstant, worldInstant, type RealInstant, type WorldInstant } from "./time";

export interface Stretch {
  readonly realStart: RealInstant;
  readonly worldStart: WorldInstant;
  readonly speed: number;
}

/** How world time has run, oldest stretch first. */
export type Timeline = readonly [Stretch, ...Stretch[]];

export function toWorld(timeline: Timeline, instant: RealInstant): WorldInstant {
  const stretch = timeline.findLast(({ realStart }) => realStart <= instant) ?? timeline[0];
  return worldInstant(stretch.worldStart + Math.floor((instant - stretch.realStart) * stretch.speed));
}

/** The first real millisecond at which the world clock has reached `instant`, if the speed stays as it is. */
export function toReal(timeline: Timeline, instant: WorldInstant): RealInstant {
  const stretch = timeline.findLast(({ worldStart }) => worldStart < instant) ?? timeline[0];
  const estimate = realInstant(stretch.realStart + Math.ceil((instant - stretch.worldStart) / stretch.speed));
  // A speed such as 0.7 has no exact binary form, and can leave the estimate a millisecond short.
  return toWorld(timeline, estimate) < instant ? realInstant(estimate + 1) : estimate;
}

/** The stretch that carries on from `now` at another speed, with no jump. */
export function nextStretch(timeline: Timeline, now: RealInstant, speed: number): Stretch {
  return { realStart: now, worldStart: toWorld(timeline, now), speed };
}
