import type { Reader } from "@/lib/platform";
import { REPUTATION } from "../rules/market/balance";
import { reputationFrom, type Dealings, type Reputation } from "../rules/market/reputation";

type Row = Dealings & { readonly clubId: string; readonly partnerId: string };

/**
 * A kept word counts for both sides, and a broken one against the culprit.
 * Keeping one's word with a computer club counts for nothing, so no name can be washed on them.
 */
function dealingsOf({ db, worldNow }: Reader, clubIds: readonly string[]): Promise<Row[]> {
  const { fadesOver } = REPUTATION;
  return db.$queryRaw<Row[]>`
    SELECT club.id AS "clubId", dealings.* FROM "Club" club, LATERAL (
      SELECT CASE club.id WHEN "takerId" THEN "offererId" ELSE "takerId" END AS "partnerId", outcome::text,
        count(*)::int AS count,
        sum(CASE WHEN outcome = 'honoured' THEN least(delivered, paid) ELSE loss END
          * (1 - (${worldNow}::float8 - "worldAt") / ${fadesOver}::float8)) AS value
      FROM "MarketTrade"
      WHERE club.id IN ("offererId", "takerId") AND form = 'handshake' AND "worldAt" > ${worldNow - fadesOver}::float8
        AND ("culpritId" = club.id OR (outcome = 'honoured' AND NOT "withComputer"))
      GROUP BY 1, 2) dealings
    WHERE club.id = ANY (${clubIds}::text[]) AND club."accountId" IS NOT NULL`;
}

/** The reputations of many clubs, in one query. A computer club keeps the name that it started with. */
export async function loadReputations(
  reader: Reader,
  clubIds: readonly string[],
): Promise<(clubId: string) => Reputation> {
  const rows = await dealingsOf(reader, clubIds);
  return (clubId) => reputationFrom(rows.filter((row) => row.clubId === clubId));
}

/** What a club's reputation would be if it snatched so much from a victim now. */
export async function reputationAfter(
  reader: Reader,
  clubId: string,
  victimId: string,
  loss: number,
): Promise<Reputation> {
  const rows = await dealingsOf(reader, [clubId]);
  const earlier = rows.find(({ partnerId, outcome }) => partnerId === victimId && outcome === "snatched");
  const snatched = {
    outcome: "snatched",
    count: (earlier?.count ?? 0) + 1,
    value: (earlier?.value ?? 0) + loss,
  } as const;
  return reputationFrom([...rows.filter((row) => row !== earlier), snatched]);
}
