export const LEAGUE_SIZE = 12;
export const MATCHDAYS = 2 * (LEAGUE_SIZE - 1);
export const POINTS = { win: 3, draw: 1, loss: 0 } as const;
export const FORM_LENGTH = 5;
