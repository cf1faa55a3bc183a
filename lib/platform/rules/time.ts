declare const clock: unique symbol;

/** Milliseconds since 1970, UTC. Rules about people (chat limits, table turns) use it. */
export type RealInstant = number & { readonly [clock]: "real" };
/** Milliseconds of world time since the world began. It runs at `WORLD_SPEED`. */
export type WorldInstant = number & { readonly [clock]: "world" };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function realInstant(time: Date | number): RealInstant {
  return time.valueOf() as RealInstant;
}

export function worldInstant(milliseconds: number): WorldInstant {
  return milliseconds as WorldInstant;
}

/** An instant further along the same clock. */
export function after<Instant extends RealInstant | WorldInstant>(instant: Instant, milliseconds: number): Instant {
  return (instant + milliseconds) as Instant;
}

/** A wait as the parameters of a message, rounded up so that it never promises too early. */
export function hoursAndMinutes(milliseconds: number): { hours: number; minutes: number } {
  const minutes = Math.ceil(milliseconds / MINUTE);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}
