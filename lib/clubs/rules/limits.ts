export const CLUB_NAME = { min: 2, max: 40 } as const;
export const MANAGER_NAME = { min: 1, max: 60 } as const;
export const TOWN_NAME = { min: 1, max: 40 } as const;
/** A manager's portrait is drawn from the club's id and this number. */
export const MANAGER_FACE = { min: 0, max: 999 } as const;
