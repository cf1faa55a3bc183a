import { after, DAY, SECOND, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { HOLIDAY_DAYS, HOLIDAY_EVERY, HOLIDAY_NOTICE, WAIT_AFTER_CALLING_OFF } from "./balance";

/** One that was called off starts and ends at that moment. */
export interface Holiday {
  readonly startsAt: WorldInstant;
  readonly endsAt: WorldInstant;
}

export type Stage = "none" | "declared" | "away";

export function stageOf(latest: Holiday | null, now: WorldInstant): Stage {
  if (!latest || latest.endsAt <= now) return "none";
  return now < latest.startsAt ? "declared" : "away";
}

/** After the notice, and after the last attack that is already on the road has landed. */
export function startOf(now: WorldInstant, lastAttack: number | null): WorldInstant {
  return worldInstant(Math.max(now + HOLIDAY_NOTICE, (lastAttack ?? 0) + SECOND));
}

export function nextDeclaration({ startsAt, endsAt }: Holiday): WorldInstant {
  return after(startsAt, startsAt === endsAt ? WAIT_AFTER_CALLING_OFF : HOLIDAY_EVERY - HOLIDAY_NOTICE);
}

export const earliestReturn = ({ startsAt }: Holiday): WorldInstant => after(startsAt, HOLIDAY_DAYS.min * DAY);
