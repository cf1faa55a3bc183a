import { HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

// Every time on this page is world time. Speeds are cells an hour, and `eats` is the ground's own good an hour.

// prettier-ignore
export const SUPPORTERS = {
  regulars:    { moves: "foot",   attack: 40,  defence: { foot: 20,  wheels: 25 },  speed: 6,  carries: 50,  eats: 1, cost: 240 },
  drummers:    { moves: "foot",   attack: 110, defence: { foot: 40,  wheels: 20 },  speed: 5,  carries: 30,  eats: 2, cost: 500 },
  stewards:    { moves: "foot",   attack: 30,  defence: { foot: 45,  wheels: 80 },  speed: 5,  carries: 35,  eats: 1, cost: 420 },
  oldGuard:    { moves: "foot",   attack: 60,  defence: { foot: 135, wheels: 50 },  speed: 5,  carries: 40,  eats: 2, cost: 680 },
  scooterCrew: { moves: "wheels", attack: 150, defence: { foot: 25,  wheels: 30 },  speed: 14, carries: 110, eats: 3, cost: 900 },
  minibusMob:  { moves: "wheels", attack: 70,  defence: { foot: 90,  wheels: 110 }, speed: 12, carries: 60,  eats: 3, cost: 870 },
  brassBand:   { moves: "foot",   attack: 60,  defence: { foot: 30,  wheels: 30 },  speed: 4,  carries: 0,   eats: 3, cost: 1300 },
  dealmaker:   { moves: "foot",   attack: 40,  defence: { foot: 50,  wheels: 40 },  speed: 4,  carries: 0,   eats: 4, cost: 30_000 },
} as const;

/** The share of a cost that is paid in each of the three goods. The rest is gold. */
export const SHARE_OF_EACH_GOOD = 0.2;
export const TIME_A_UNIT_OF_COST = SECOND;
/** What each Fanzone level past the first leaves of the time. */
export const TIME_LEFT_A_LEVEL = 0.85;
/** Recruits join in groups, as many as are ready in this time, so that a long order is not a job a head. */
export const RECRUITS_JOIN_EVERY = 5 * MINUTE;
export const MAX_ORDERS = 10;
export const MAX_AN_ORDER = 10_000;
export const MAX_OF_A_KIND = 1_000_000;

export const HUNGER_WARNING = 6 * HOUR;
/** How often a ground that eats more than it grows is looked at, and how often the hungry leave. */
export const MEALTIME = HOUR;
/** The share of the mouths that can't be fed which leaves at each mealtime. */
export const DRIFT_SHARE = 0.25;
