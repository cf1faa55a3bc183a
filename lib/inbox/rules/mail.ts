import { DAY, MINUTE } from "@/lib/platform/rules/time";

export const DIRECT_MESSAGE = { min: 1, max: 1000 } as const;
export const MAX_BLOCKS = 500;
export const CONVERSATIONS_PER_PAGE = 30;
export const CLUBS_FOUND = 8;

// On the real clock.
export const MAIL_RATE = { max: 20, per: MINUTE } as const;
/** Enough for a Jarl to write to every member and to a good many recruits. */
export const NEW_CONVERSATIONS = { max: 100, per: DAY } as const;
export const MAIL_HISTORY = { messages: 500, age: 90 * DAY } as const;
