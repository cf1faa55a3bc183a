import { DAY, HOUR } from "@/lib/platform/rules/time";

/** From the bottom up. */
export const DIVISIONS = ["bronze", "silver", "gold", "platinum"] as const;
export type Division = (typeof DIVISIONS)[number];

export const LEAGUE_SIZE = 20;
/** How many go up, and how many down. */
export const MOVERS = 4;
/** What the Sponsor Boards' takings are multiplied by. */
export const RIGHTS: Readonly<Record<Division, number>> = { bronze: 1, silver: 1.25, gold: 1.6, platinum: 2 };

export const LICENSED_BUILDINGS = ["stadium", "clinic", "technicalOffice"] as const;
/** The level that each of them needs. */
export const LICENCE_LEVEL: Readonly<Record<Division, number>> = { bronze: 0, silver: 3, gold: 5, platinum: 8 };

/** A season pays this for twentieth place, and as much again for each place above it. */
export const GOLD_A_PLACE: Readonly<Record<Division, number>> = { bronze: 100, silver: 250, gold: 600, platinum: 1500 };
/** From the champion down. */
export const PACKS: Readonly<Record<Division, readonly number[]>> = {
  bronze: [3, 2, 1, 1],
  silver: [4, 3, 2, 1],
  gold: [5, 4, 3, 2],
  platinum: [6, 5, 4, 3],
};

export const CHALLENGES_HELD = 5;
/** The away days of one world day that count in a club's table as a visitor, and as many as a host. */
export const RANKED_AWAY_DAYS = 3;
export const SEASONS_REMEMBERED = 26;

// On the world clock.
export const SEASON = 7 * DAY;
export const CHALLENGE_RETURNS_AFTER = 2 * HOUR;
