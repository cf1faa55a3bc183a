import type { MatchEvent } from "./events";

export const MOMENTUM_MINUTES = 3;

/** How much threat an event shows for its side. A shot counts for more the better the chance. */
function threatOf(event: MatchEvent): number {
  switch (event.type) {
    case "shot":
      return 1 + 6 * event.chance;
    case "goal":
      return 1.5;
    case "corner":
      return 0.6;
    case "dribble":
      return event.won ? 0.5 : 0.2;
    case "offside":
      return 0.2;
    default:
      return 0;
  }
}

/** Pressure lingers: this much of a spell's is still felt in the next. */
const CARRIED = 0.4;
/** The threat at which a bar is half its full height. */
const HALF_FULL = 2.5;

/** Who was on top in each spell up to `minute`, from 1 (all the hosts) to -1. Later play never changes a finished spell. */
export function momentumOf(events: readonly MatchEvent[], minute: number): number[] {
  const spellOf = (at: number): number => Math.floor((at - 1) / MOMENTUM_MINUTES);
  let pressure = 0;
  return Array.from({ length: spellOf(minute) + 1 }, (_, spell) => {
    pressure *= CARRIED;
    for (const event of events)
      if ("side" in event && spellOf(event.minute) === spell)
        pressure += threatOf(event) * (event.side === "home" ? 1 : -1);
    return pressure / (Math.abs(pressure) + HALF_FULL);
  });
}
