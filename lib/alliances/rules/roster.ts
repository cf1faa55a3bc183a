import type { RealInstant } from "@/lib/platform/rules/time";
import { RANK_CAPS } from "./balance";
import { mayAdmitAs, ROLES, type Role } from "./permissions";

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

/** The rank offered, or the next below with room. An offer stands only while its sender could still make it. */
export function rankOnAccepting(members: readonly Member[], invitation: { role: Role; senderId: string }): Role {
  const sender = members.find(({ clubId }) => clubId === invitation.senderId);
  const ranks = ROLES.slice(ROLES.indexOf(invitation.role));
  return ranks.find((rank) => sender && mayAdmitAs(sender.role, rank) && hasRoom(members, rank)) ?? "karl";
}
