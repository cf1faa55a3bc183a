import type { Reader } from "@/lib/platform";

interface Pair {
  readonly clubId: string;
  readonly mateId: string;
}

/** Each of these clubs with each other club of its household, in one statement. */
export function housematePairs({ db, now }: Reader, clubIds: readonly string[]): Promise<Pair[]> {
  return db.$queryRaw`
    SELECT club.id AS "clubId", mate.id AS "mateId" FROM "Club" club
    JOIN "HouseholdMember" own ON own."accountId" = club."accountId"
    JOIN "HouseholdMember" other ON other."householdId" = own."householdId" AND other."accountId" <> own."accountId"
    JOIN "Club" mate ON mate."accountId" = other."accountId"
    WHERE club.id = ANY(${[...clubIds]}::text[])
      AND coalesce(least(own."endsAt", other."endsAt") > ${new Date(now)}, true)`;
}

/** The other clubs of a club's household. */
export async function housematesOf(reader: Reader, clubId: string): Promise<Set<string>> {
  return new Set((await housematePairs(reader, [clubId])).map(({ mateId }) => mateId));
}

/** Whether two different clubs share a home, and so may gain nothing from each other. */
export async function sameHousehold(reader: Reader, clubId: string, otherId: string): Promise<boolean> {
  return (await housematesOf(reader, clubId)).has(otherId);
}
