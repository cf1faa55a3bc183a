import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import { missing, refresh, refuse, type Context, type Db } from "@/lib/platform";
import { realInstant } from "@/lib/platform/rules/time";
import { RANK_CAPS } from "./rules/balance";
import type { Role } from "./rules/permissions";
import { bySeniority, hasRoom, type Member } from "./rules/roster";

export interface RosterMember extends Member {
  readonly club: ClubBadge;
  readonly managerName: string;
}

/** An alliance and its members, most senior first. All of it is public. */
export interface Roster {
  readonly id: string;
  readonly name: string;
  readonly tag: string;
  readonly description: string;
  readonly foundedAt: number;
  readonly members: readonly RosterMember[];
}

export async function loadRoster(db: Db, id: string): Promise<Roster> {
  const alliance = await db.alliance.findUnique({
    where: { id },
    include: { members: { include: { club: { select: { ...BADGE_FIELDS, managerName: true } } } } },
  });
  if (!alliance) throw missing("alliance.unknown");
  const members = alliance.members.map(({ clubId, role, joinedAt, club }) => ({
    clubId,
    role,
    joinedAt: realInstant(joinedAt),
    club: toBadge(club),
    managerName: club.managerName,
  }));
  const { name, tag, description, foundedAt } = alliance;
  return { id, name, tag, description, foundedAt: foundedAt.getTime(), members: members.sort(bySeniority) };
}

export function memberOf(roster: Roster, clubId: string): RosterMember {
  const member = roster.members.find((candidate) => candidate.clubId === clubId);
  if (!member) throw missing("alliance.unknownMember");
  return member;
}

export function memberIds(roster: Roster, keep: (member: Member) => boolean = () => true): string[] {
  return roster.members.filter(keep).map(({ clubId }) => clubId);
}

export function requireRoom(roster: Roster, role: Role): void {
  if (!hasRoom(roster.members, role)) throw refuse("alliance.rankFull", { rank: role, cap: RANK_CAPS[role] });
}

/** Has these clubs' open pages show the alliance as it now stands. */
export function refreshAlliance(context: Context, clubIds: readonly string[]): void {
  context.tell(clubIds, refresh, { queries: ["alliance", "account.me"] });
}
