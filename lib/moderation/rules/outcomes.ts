export const OUTCOMES = [
  "dismiss",
  "household",
  "warn",
  "mute",
  "tradeBar",
  "suspend",
  "ban",
  "takeBack",
  "rename",
  "takeDown",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const isTimed = (outcome: Outcome): boolean => ["mute", "tradeBar", "suspend"].includes(outcome);
export const shutsOut = (outcome: Outcome): boolean => outcome === "suspend" || outcome === "ban";

export const CLUB_FIELDS = ["clubName", "managerName", "town"] as const;
export const ALLIANCE_FIELDS = ["allianceName", "tag", "description"] as const;
export const FIELDS = [...CLUB_FIELDS, ...ALLIANCE_FIELDS, "satelliteName", "playerName"] as const;
export type Field = (typeof FIELDS)[number];

export const LOG_STEPS = ["ruled", "undone", "appealGranted", "appealRefused"] as const;
export type LogStep = (typeof LOG_STEPS)[number];
