import type { Reader } from "@/lib/platform";

/** The other clubs of a club's household. */
export async function housematesOf({ db, now }: Reader, clubId: string): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT mate.id FROM "Club" club
    JOIN "HouseholdMember" own ON own."accountId" = club."accountId"
    JOIN "HouseholdMember" other ON other."householdId" = own."householdId" AND other."accountId" <> own."accountId"
    JOIN "Club" mate ON mate."accountId" = other."accountId"
    WHERE club.id = ${clubId} AND coalesce(least(own."endsAt", other."endsAt") > ${new Date(now)}, true)`;
  return new Set(rows.map(({ id }) => id));
}

/** Whether two different clubs share a home, and so may gain nothing from each other. */
export async function sameHousehold(reader: Reader, clubId: string, otherId: string): Promise<boolean> {
  return (await housematesOf(reader, clubId)).has(otherId);
}
