import { DAY } from "@/lib/platform/rules/time";

export const NOTICES_KEPT_FOR = 30 * DAY;
export const NOTICES_PER_PAGE = 50;
