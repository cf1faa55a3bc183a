import { DAY, MINUTE } from "@/lib/platform/rules/time";

export const NOTICES_KEPT_FOR = 30 * DAY;
export const NOTICES_PER_PAGE = 50;
/** Real time, within which a notice that another club can cause at no cost is not sent twice. */
export const NOT_REPEATED_WITHIN = 10 * MINUTE;
