import { DEFENCE_PERCENT_A_LEVEL } from "@/lib/ground/rules/balance";
import { DAY, HOUR, SECOND } from "@/lib/platform/rules/time";

export const SMALLEST_AWAY_DAY = 10;
/** Real time, because it is for a person to notice a slip. */
export const RECALL_WITHIN = 90 * SECOND;
/** Marches that one club may have on their way out at once. */
export const MAX_MARCHES = 100;

/** What the neighbours sing when nobody else is there. */
export const BASE_DEFENCE = 10;
export const STADIUM_BONUS_A_LEVEL = DEFENCE_PERCENT_A_LEVEL / 100;
export const BANDS_TO_CANCEL_A_LEVEL = 10;
export const LOSS_EXPONENT = 1.5;
/** The share of those who lost their voices that gets them back. */
export const VOICES_REGAINED = { stronger: 0.8, weaker: 0.2 } as const;
export const VOICES_BACK_AFTER = 12 * HOUR;
/** A satellite has no team, so winning its stands counts as this much of a match. */
export const STARS_AT_A_SATELLITE = 2;
export const COST_A_BATTLE_POINT = 10;
/** For fair play, hosts who cost at most this share of what their visitors did put up no defence. */
export const TOKEN_DEFENCE = 0.1;

/** Real time. */
export const REPORTS_KEPT_FOR = 30 * DAY;
export const REPORTS_PER_PAGE = 20;
export const MOVEMENTS_SHOWN = 300;
