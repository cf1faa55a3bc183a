/** From the top down. */
export const ROLES = ["jarl", "thane", "hirdman", "karl"] as const;
export type Role = (typeof ROLES)[number];

/** The ranks that can be given. The Jarl's is only ever handed over. */
export const GRANTED_ROLES = ["thane", "hirdman", "karl"] as const;

/** The lowest rank that may do each thing. */
const LOWEST_RANK = {
  admit: "hirdman",
  expel: "hirdman",
  changeRank: "thane",
  handOver: "jarl",
  dissolve: "jarl",
} as const satisfies Record<string, Role>;

export type Permission = keyof typeof LOWEST_RANK;

function outranks(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) < ROLES.indexOf(other);
}

export function lowestRankThatMay(permission: Permission): Role {
  return LOWEST_RANK[permission];
}

export function may(role: Role, permission: Permission): boolean {
  return !outranks(LOWEST_RANK[permission], role);
}

export function mayExpel(role: Role, target: Role): boolean {
  return may(role, "expel") && outranks(role, target);
}

/** One moves only those below oneself, and never up to one's own rank. */
export function mayChangeRank(role: Role, from: Role, to: Role): boolean {
  return may(role, "changeRank") && outranks(role, from) && outranks(role, to);
}

export function mayAdmitAs(role: Role, granted: Role): boolean {
  return granted === "karl" ? may(role, "admit") : mayChangeRank(role, "karl", granted);
}
