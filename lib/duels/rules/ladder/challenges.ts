import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { CHALLENGE_RETURNS_AFTER, CHALLENGES_HELD } from "./balance";

/** One instant says it all: when the club will hold every challenge again. */
export function challengesAt(fullAt: number, now: WorldInstant): { held: number; nextAt: WorldInstant | null } {
  const spent = Math.max(0, Math.ceil((fullAt - now) / CHALLENGE_RETURNS_AFTER));
  const nextAt = spent === 0 ? null : worldInstant(fullAt - (spent - 1) * CHALLENGE_RETURNS_AFTER);
  return { held: Math.max(0, CHALLENGES_HELD - spent), nextAt };
}

export function fullAfterSpending(fullAt: number, now: WorldInstant): WorldInstant {
  return after(worldInstant(Math.max(fullAt, now)), CHALLENGE_RETURNS_AFTER);
}
