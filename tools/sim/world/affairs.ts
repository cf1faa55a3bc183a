import { populationsOf } from "@/lib/ground";
import type { Db, Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { presentEra } from "@/lib/world";

/** What one bot got of one resource at the market in a day, and paid for it. A snatch pays nothing. */
export interface Purchase {
  readonly bot: number;
  readonly resource: string;
  readonly received: number;
  readonly paid: number;
  readonly snatches: number;
}

/** Alliances go by their tags. */
export interface Affairs {
  readonly alliances: readonly { tag: string; people: number; computers: number; population: number }[];
  readonly wars: readonly (readonly string[])[];
  readonly arena: { readonly holder: string | null; readonly winners: readonly string[] };
}

/** A bot's fee counts as paid. What was snatched from it is no purchase. */
export function purchasesOf(db: Db, clubIds: readonly string[], since: number): Promise<Purchase[]> {
  return db.$queryRaw`
    SELECT array_position(${clubIds}::text[], club) AS bot, resource, sum(received)::int AS received,
      sum(side.paid)::int AS paid, count(*) FILTER (WHERE outcome = 'snatched')::int AS snatches
    FROM "MarketTrade" trade, LATERAL (VALUES
      ("takerId", gives, delivered, trade.paid), ("offererId", asks, trade.paid, delivered + fee)
    ) side (club, resource, received, paid)
    WHERE "worldAt" > ${since}::float8 AND club = ANY(${clubIds}::text[]) AND received > 0
    GROUP BY 1, 2 ORDER BY 1, 2`;
}

export async function affairsOf(reader: Reader): Promise<Affairs> {
  const { db, worldNow } = reader;
  const all = await db.alliance.findMany({
    select: { id: true, tag: true, members: { select: { clubId: true, club: { select: { accountId: true } } } } },
    orderBy: { tagKey: "asc" },
  });
  const sizes = await populationsOf(
    db,
    all.flatMap(({ members }) => members.map(({ clubId }) => clubId)),
  );
  const tagsOf = (...ids: (string | undefined)[]): string[] =>
    all.filter(({ id }) => ids.includes(id)).map(({ tag }) => tag);
  const wars = await db.allianceTie.findMany({
    where: { kind: "enemy", startsAt: { lte: worldNow }, endsAt: { gt: worldNow } },
    orderBy: { id: "asc" },
  });
  const eras = await db.era.findMany({ orderBy: { number: "asc" } });
  return {
    alliances: all.map(({ tag, members }) => {
      const people = members.filter(({ club }) => club.accountId !== null).length;
      const population = sumBy(members, ({ clubId }) => sizes.get(clubId) ?? 0);
      return { tag, people, computers: members.length - people, population };
    }),
    wars: wars.map(({ firstId, secondId }) => tagsOf(firstId, secondId)),
    arena: {
      holder: tagsOf((await presentEra(reader)).holding?.allianceId)[0] ?? null,
      winners: eras.flatMap(({ winnerTag }) => winnerTag ?? []),
    },
  };
}
