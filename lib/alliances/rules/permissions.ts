/** From the top down. */
export const ROLES = ["jarl", "thane", "hirdman", "karl"] as const;
export type Role = (typeof ROLES)[number];

/** The ranks that can be given. The Jarl's is only ever handed over. */
export const GRANTED_ROLES = ["thane", "hirdman", "karl"] as const;

/** The permission table: the lowest rank that may do each thing. */
const LOWEST_RANK = {
  chat: "karl",
  seeSupporters: "karl",
  enterOffice: "hirdman",
  admit: "hirdman",
  sendCirculars: "hirdman",
  judgeReports: "hirdman",
  expelKarl: "hirdman",
  expelHirdman: "thane",
  expelThane: "jarl",
  promoteToHirdman: "thane",
  promoteToThane: "jarl",
  demote: "thane",
  changeDiplomacy: "thane",
  editSettings: "thane",
  setTradeLaw: "thane",
  planAttacks: "thane",
  handOver: "jarl",
  dissolve: "jarl",
} as const satisfies Record<string, Role>;

export type Permission = keyof typeof LOWEST_RANK;

const TO_EXPEL = { thane: "expelThane", hirdman: "expelHirdman", karl: "expelKarl" } as const;
const TO_PROMOTE = { thane: "promoteToThane", hirdman: "promoteToHirdman" } as const;

export function outranks(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) < ROLES.indexOf(other);
}

export function lowestRankThatMay(permission: Permission): Role {
  return LOWEST_RANK[permission];
}

export function may(role: Role, permission: Permission): boolean {
  return !outranks(LOWEST_RANK[permission], role);
}

export function mayExpel(role: Role, target: Role): boolean {
  return target !== "jarl" && may(role, TO_EXPEL[target]);
}

/** One moves only those below oneself. */
export function mayChangeRank(role: Role, from: Role, to: Role): boolean {
  if (to === "jarl" || !outranks(role, from)) return false;
  return may(role, to !== "karl" && outranks(to, from) ? TO_PROMOTE[to] : "demote");
}

export function mayAdmitAs(role: Role, granted: Role): boolean {
  return granted === "karl" ? may(role, "admit") : mayChangeRank(role, "karl", granted);
}
