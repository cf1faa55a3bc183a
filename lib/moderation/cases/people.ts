import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Prisma } from "@/lib/platform/generated/client";
import { headlineOf, type Evidence, type Headline, type Person } from "../rules/evidence";

/** Accounts as a case describes them. */
export async function loadPeople(db: Db, where: Prisma.AccountWhereInput): Promise<Person[]> {
  const membership = { select: { role: true, alliance: { select: { id: true, name: true, tag: true } } } };
  const accounts = await db.account.findMany({
    where,
    select: {
      id: true,
      name: true,
      createdAt: true,
      club: { select: { ...BADGE_FIELDS, managerName: true, town: true, membership } },
    },
  });
  return accounts.map(({ id, name, createdAt, club }) => ({
    accountId: id,
    name: club?.name ?? name,
    createdAt: +createdAt,
    club: club && { id: club.id, kit: toBadge(club).kit, managerName: club.managerName, town: club.town },
    alliance: club?.membership ? { ...club.membership.alliance, role: club.membership.role } : null,
  }));
}

/** The columns of a case that follow from its evidence. */
export function columnsOf(evidence: Evidence): {
  evidence: Evidence;
  headline: Headline;
  accountIds: string[];
  allianceIds: string[];
} {
  const { people, allianceId } = evidence;
  return {
    evidence,
    headline: headlineOf(evidence),
    accountIds: people.map(({ accountId }) => accountId),
    allianceIds: [...new Set([allianceId, ...people.map(({ alliance }) => alliance?.id)])].flatMap((id) => id ?? []),
  };
}
