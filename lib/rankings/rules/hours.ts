import { DAY, HOUR, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";

// Hours and days are counted from the world's first moment, so no zone or summer time can add or drop one.

export const hourOf = (instant: WorldInstant): number => Math.floor(instant / HOUR);
export const startOfHour = (hour: number): WorldInstant => worldInstant(hour * HOUR);
export const dayOfHour = (hour: number): number => Math.floor((hour * HOUR) / DAY);
