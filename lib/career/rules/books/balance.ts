import type { Personality } from "@/lib/squad/rules/character";

// All money here is in whole euros.
export const GRANT = { min: 400, max: 700, step: 50, perDivision: 150 } as const;
export const COACH_PAY = 150;

export const POSTS = ["assistant", "physio", "keeperCoach", "delegate"] as const;
export type Post = (typeof POSTS)[number];
export const PAID_POSTS = ["assistant", "physio", "keeperCoach"] as const;
export type PaidPost = (typeof PAID_POSTS)[number];
export const WAGES: Record<Post, number> = { assistant: 70, physio: 120, keeperCoach: 60, delegate: 0 };
export const STAFF_SKILL = { min: 45, max: 85 } as const;

export const PAYERS = ["budget", "club", "nobody"] as const;
export type Payer = (typeof PAYERS)[number];
export const COMPENSATION = { players: 3, min: 50, max: 100, step: 10, unpaidMood: -5 } as const;

/** Ten instalments, September to June, make a season's €500. */
export const FEE = { instalment: 50, spreadInstalment: 25, restingMonths: [7, 8], veryLateMonths: 3 } as const;
export const FEE_ACTIONS = ["chase", "spread", "waive"] as const;
export type FeeAction = (typeof FEE_ACTIONS)[number];

/** The chance that a player pays anything in a month, and then that he clears all that he owes. */
export const PAYS: Partial<Record<Personality, number>> = {
  professional: 1,
  lazy: 0.45,
  partyAnimal: 0.5,
  indifferent: 0.55,
};
export const USUALLY_PAYS = 0.85;
export const CLEARS_ARREARS = 0.4;
export const CHASE = { chance: 0.4, perSkillPoint: 0.005 } as const;

/** What each way of handling arrears does to the player's happiness and to everyone's regard for the coach. */
export const FEE_FEELINGS: Record<FeeAction, { mood: number; authority: number }> = {
  chase: { mood: -6, authority: 0 },
  spread: { mood: 3, authority: 0 },
  waive: { mood: 10, authority: -2 },
};

/** The lines of the club's finances. */
export const ENTRY_KINDS = ["reserve", "fees", "pitch", "referees", "laundry", "compensations", "sundries"] as const;

/** In each month that fees are due. */
export const RUNNING_COSTS = { pitch: 360, referees: 280, laundry: 80 } as const;

/** Each summer the members make good a loss, and spend whatever is over the most. */
export const RESERVE = { opening: 500, most: 1200 } as const;
