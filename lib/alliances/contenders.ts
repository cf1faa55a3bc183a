import { populationsOf } from "@/lib/ground";
import type { Reader } from "@/lib/platform";
import { realInstant } from "@/lib/platform/rules/time";
import { memberIds, type Roster, type RosterMember } from "./roster";
import type { Contender } from "./rules/succession";

/** The members, with their latest visit and their population. A computer club is never away. */
export async function loadContenders({ db, now }: Reader, roster: Roster): Promise<(RosterMember & Contender)[]> {
  const clubIds = memberIds(roster);
  const clubs = await db.club.findMany({
    where: { id: { in: clubIds } },
    select: { id: true, frozen: true, account: { select: { seenAt: true } } },
  });
  const visits = new Map(clubs.map(({ id, account }) => [id, account?.seenAt]));
  const populations = await populationsOf(db, clubIds);
  return roster.members.map((member) => ({
    ...member,
    seenAt: realInstant(visits.get(member.clubId) ?? now),
    isBanned: clubs.some(({ id, frozen }) => id === member.clubId && frozen !== null),
    population: populations.get(member.clubId) ?? 0,
  }));
}
