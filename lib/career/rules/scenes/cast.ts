/** Everyone in the stories who isn't a player. Saved scenes name them by these ids, so an id never changes. */
export const CAST = {
  president: "Ramon Bofill",
  treasurer: "Roser Camprubí",
  delegate: "Montse Ribot",
  assistant: "Txema Olalla",
  physio: "Aina Ferragut",
  keeperCoach: "Manel Ortiz",
  groundsman: "Isidre Pons",
  barman: "Paco Luque",
  sponsor: "Eusebi Valls",
  referee: "Anselm Cirera",
  reporter: "Laia Munné",
} as const;
export type CastId = keyof typeof CAST;

/** The parts that players of the squad are given when a scene comes up. */
export const ROLES = ["a", "b", "c"] as const;
export type Role = (typeof ROLES)[number];

export type Speaker = CastId | Role | "narrator";

export function isRole(speaker: string): speaker is Role {
  return ROLES.some((role) => role === speaker);
}
