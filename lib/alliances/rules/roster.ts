import type { RealInstant } from "@/lib/platform/rules/time";
import { RANK_CAPS } from "./balance";
import { ROLES, type Role } from "./permissions";

export interface Member {
  readonly clubId: string;
  readonly role: Role;
  readonly joinedAt: RealInstant;
}

export function hasRoom(members: readonly { role: Role }[], role: Role): boolean {
  return members.filter((member) => member.role === role).length < RANK_CAPS[role];
}

/** Highest rank first, and within a rank the longest-serving. */
export function bySeniority(one: Member, other: Member): number {
  return ROLES.indexOf(one.role) - ROLES.indexOf(other.role) || one.joinedAt - other.joinedAt;
}

/** The member who takes over when the Jarl goes, if anyone is left. */
export function successor<Candidate extends Member>(members: readonly Candidate[]): Candidate | undefined {
  return members.filter(({ role }) => role !== "jarl").sort(bySeniority)[0];
}
