export const LEAGUE_SIZE = 12;
export const MATCHDAYS = 2 * (LEAGUE_SIZE - 1);
export const POINTS = { win: 3, draw: 1, loss: 0 } as const;
export const FORM_LENGTH = 5;
export const SCORERS_LISTED = 15;

/** How many of its instructions a rival draws at random. */
export const RIVAL_HABITS = 3;

/** The gap in rating from which the bar calls one side the favourite. */
export const CLEAR_FAVOURITE_GAP = 3;
