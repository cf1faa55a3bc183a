export const ANNOUNCEMENT = { min: 1, max: 500 } as const;
/** Real hours that an announcement can stay up. */
export const ANNOUNCEMENT_HOURS = { min: 1, max: 720 } as const;
export const MOST_ANNOUNCEMENTS = 3;
/** Real days, in UTC, that the economy's figures go back. */
export const ECONOMY_DAYS = 14;
