import { DAY, HOUR } from "@/lib/platform/rules/time";

export const ALLIANCE_NAME = { min: 3, max: 30 } as const;
export const ALLIANCE_TAG = { min: 2, max: 4 } as const;
export const ALLIANCE_DESCRIPTION = { min: 0, max: 500 } as const;
export const APPLICATION_NOTE = { min: 0, max: 200 } as const;
export const PROPOSAL_NOTE = { min: 0, max: 200 } as const;

export const MAX_MEMBERS = 60;
export const RANK_CAPS = { jarl: 1, thane: 3, hirdman: 10, karl: 46 } as const;
export const MAX_OPEN_APPLICATIONS = 10;
export const MAX_OPEN_INVITATIONS = 60;
export const CANDIDATES_SHOWN = 6;
export const DIRECTORY_PAGE = 50;
export const LOG_PAGE = 50;

export const TREATY_CAPS = { ally: 3, pact: 5 } as const;
export const MAX_WARS_DECLARED = 20;
export const WAR_BONUS = 0.1;

// On the world clock.
export const JOIN_COOLDOWN = 24 * HOUR;
export const FOUND_COOLDOWN = 48 * HOUR;
export const APPLICATION_LIFE = 7 * DAY;
export const INVITATION_LIFE = 7 * DAY;
export const PROPOSAL_LIFE = 7 * DAY;
/** From each treaty, to each state that one side can go to alone. */
export const NOTICE = {
  ally: { neutral: 24 * HOUR, enemy: 48 * HOUR },
  pact: { neutral: 12 * HOUR, enemy: 12 * HOUR },
} as const;
/** The peace after leaving. Former mates count as allies. */
export const TRUCE = { ally: 48 * HOUR, pact: 12 * HOUR } as const;
/** A war ends after this long without an attack. */
export const QUIET_WAR = 14 * DAY;
export const PAST_TREATIES_KEPT_FOR = 7 * DAY;

// On the real clock.
export const ABSENCE = 14 * DAY;
/** How often succession is tried again while everyone is absent. */
export const SUCCESSION_RETRY = DAY;
export const INVITATIONS_A_DAY = 200;
export const PROPOSALS_A_DAY = 50;
export const LOG_KEPT_FOR = 90 * DAY;
