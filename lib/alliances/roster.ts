import { BADGE_COLUMNS, toBadge, type BadgeRow, type ClubBadge } from "@/lib/clubs";
import { missing, refresh, refuse, type Context, type Db } from "@/lib/platform";
import { realInstant } from "@/lib/platform/rules/time";
import { MAX_MEMBERS, RANK_CAPS } from "./rules/balance";
import { may, type Permission, type Role } from "./rules/permissions";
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
  readonly recruiting: boolean;
  readonly foundedAt: number;
  readonly members: readonly RosterMember[];
}

interface RosterRow extends Omit<Roster, "foundedAt" | "members"> {
  readonly foundedAt: Date;
  readonly members: readonly (BadgeRow & { role: Role; joinedAt: string; managerName: string })[];
}

export async function loadRosters(db: Db, ids: readonly string[]): Promise<Roster[]> {
  const alliances = await db.$queryRaw<RosterRow[]>`
    SELECT id, name, tag, description, recruiting, "foundedAt", (
      SELECT coalesce(json_agg(member), '[]') FROM (
        SELECT ${BADGE_COLUMNS}, role, "joinedAt", "managerName" FROM "AllianceMember",
          LATERAL (SELECT * FROM "Club" WHERE id = "clubId" OFFSET 0) club
        WHERE "allianceId" = alliance.id) member) AS members
    FROM "Alliance" alliance WHERE id = ANY(${[...ids]}::text[])`;
  return alliances.map(({ id, name, tag, description, recruiting, foundedAt, members: rows }) => {
    const members = rows.map(({ role, joinedAt, ...club }) => ({
      clubId: club.id,
      role,
      joinedAt: realInstant(new Date(joinedAt)),
      club: toBadge(club),
      managerName: club.managerName,
    }));
    return {
      id,
      name,
      tag,
      description,
      recruiting,
      foundedAt: foundedAt.getTime(),
      members: members.sort(bySeniority),
    };
  });
}

export async function loadRoster(db: Db, id: string): Promise<Roster> {
  const [roster] = await loadRosters(db, [id]);
  if (!roster) throw missing("alliance.unknown");
  return roster;
}

export function memberOf<One extends Member>({ members }: { members: readonly One[] }, clubId: string): One {
  const member = members.find((candidate) => candidate.clubId === clubId);
  if (!member) throw missing("alliance.unknownMember");
  return member;
}

export function memberIds(roster: Roster, keep: (member: Member) => boolean = () => true): string[] {
  return roster.members.filter(keep).map(({ clubId }) => clubId);
}

export function officerIds(roster: Roster, permission: Permission): string[] {
  return memberIds(roster, ({ role }) => may(role, permission));
}

export const isLedByComputer = ({ members: [jarl] }: Roster): boolean => jarl?.club.isComputer ?? false;

export function requireRoom(roster: Roster, role: Role): void {
  if (!hasRoom(roster.members, role)) throw refuse("alliance.rankFull", { rank: role, cap: RANK_CAPS[role] });
}

/** For a newcomer. */
export function requirePlace(roster: Roster, role: Role): void {
  if (roster.members.length >= MAX_MEMBERS) throw refuse("alliance.full", { max: MAX_MEMBERS });
  requireRoom(roster, role);
}

/** Has these clubs' open pages show the alliance as it now stands. */
export function refreshAlliance(context: Context, clubIds: readonly string[]): void {
  context.tell(clubIds, refresh, { queries: ["alliance", "account.me", "map", "arena"] });
}

/** The directory lists the largest first, and would otherwise count every member in the world. */
export async function recount(db: Db, id: string): Promise<void> {
  await db.$write`
    UPDATE "Alliance" SET "memberCount" = (SELECT count(*) FROM "AllianceMember" WHERE "allianceId" = ${id})
    WHERE id = ${id}`;
}
