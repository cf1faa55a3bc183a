import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";

export const ALLIANCE_NAME = { min: 3, max: 30 } as const;
export const ALLIANCE_TAG = { min: 2, max: 4 } as const;
export const ALLIANCE_DESCRIPTION = { min: 0, max: 500 } as const;
export const APPLICATION_NOTE = { min: 0, max: 200 } as const;
export const CHAT_MESSAGE = { min: 1, max: 300 } as const;

export const MAX_MEMBERS = 60;
export const RANK_CAPS = { jarl: 1, thane: 3, hirdman: 10, karl: 46 } as const;
export const MAX_OPEN_APPLICATIONS = 10;
export const DIRECTORY_PAGE = 50;
export const LOG_PAGE = 50;

// On the world clock.
export const JOIN_COOLDOWN = 24 * HOUR;
export const FOUND_COOLDOWN = 48 * HOUR;
export const APPLICATION_LIFE = 7 * DAY;

// On the real clock.
export const LOG_KEPT_FOR = 90 * DAY;
export const CHAT_RATE = { messages: 10, per: MINUTE } as const;
export const CHAT_HISTORY = { messages: 500, age: 7 * DAY } as const;
