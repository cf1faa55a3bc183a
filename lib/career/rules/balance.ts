export const LEAGUE_SIZE = 12;
export const MATCHDAYS = 2 * (LEAGUE_SIZE - 1);
export const POINTS = { win: 3, draw: 1, loss: 0 } as const;
export const FORM_LENGTH = 5;
export const SCORERS_LISTED = 15;

/** How many of its instructions a rival draws at random. */
export const RIVAL_HABITS = 3;

/** The gap in rating from which the bar calls one side the favourite. */
export const CLEAR_FAVOURITE_GAP = 3;

export const FRIENDLIES = 2;
export const LAST_PLAY_OFF_PLACE = 5;
export const RELEGATION_PLACES = 2;

export const BOARD = {
  start: 60,
  /** Times the gap between the points won and those predicted. */
  perPoint: 4,
  lowAuthority: 35,
  weeklyPenalty: 2,
  delightedFrom: 75,
  uneasyUnder: 45,
  warnsUnder: 30,
  ultimatumUnder: 15,
  ultimatum: { points: 4, matches: 3 },
  /** The least that confidence stands at once an ultimatum is met, so that another doesn't follow at once. */
  afterReprieve: 25,
} as const;

/** The odds of a win are exp(level + perRatingPoint × advantage). The best fit to 2,000 matches of rivals in the Quarta. */
export const PREDICTION = {
  level: -0.57,
  perRatingPoint: 0.17,
  /** Among better players a point counts for less. This is taken off for each division up, to fit the Lliga Elit. */
  lessEachDivision: 0.011,
  homeAdvantage: 1.6,
} as const;

/** Goal replays are kept for this many seasons, the present one included. */
export const REPLAY_SEASONS = 2;

export const MOST_BANKED_WEEKS = 14;

export const TRAINING_DAYS = [
  { day: 0, daysBeforeMatch: 5 },
  { day: 1, daysBeforeMatch: 3 },
] as const;
export const RAIN_CHANCE = 0.15;

/** A trialist is rated `gap` under the middle of the division, give or take `spread`. */
export const TRIALISTS = { everyWeeks: 6, gap: 6, spread: 4 } as const;

/** The skill of every rival's staff. */
export const RIVAL_STAFF = { assistant: 50 } as const;

/** Rivals gain about two rating points in a season of training, so each summer takes them to just under their level. */
export const POACHING = { downTo: 0.5, replacementGap: 3, most: 8 } as const;
