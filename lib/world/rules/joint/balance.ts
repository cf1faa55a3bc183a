import { DAY } from "@/lib/platform/rules/time";

export const PLAN_NOTE = { min: 0, max: 300 } as const;
export const MAX_OPEN_PLANS = 20;
export const ATTACKS_SHOWN = 200;

// On the world clock.
export const PLANS_A_DAY = 50;
export const FURTHEST_ARRIVAL = 7 * DAY;
/** From the arrival. */
export const PLANS_KEPT_FOR = 3 * DAY;
