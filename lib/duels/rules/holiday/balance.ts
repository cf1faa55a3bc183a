import { DAY, HOUR } from "@/lib/platform/rules/time";

// Every time on this page is world time.

export const HOLIDAY_DAYS = { min: 3, max: 21 } as const;
export const HOLIDAY_NOTICE = 12 * HOUR;
/** From the start of one holiday to the start of the next. */
export const HOLIDAY_EVERY = 30 * DAY;
/** A declared holiday keeps off attacks that would arrive during it, so declaring and calling off can't be free. */
export const WAIT_AFTER_CALLING_OFF = 3 * DAY;
