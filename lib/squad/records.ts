import type { Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { TALLIES, talliesFrom, type Performance, type SeasonRecord } from "./rules/record";

export async function recordPerformances(
  db: Db,
  match: { matchId: string; season: number },
  performances: readonly Performance[],
): Promise<void> {
  const data = performances.map((performance) => ({
    ...match,
    ...talliesFrom((tally) => performance[tally]),
    playerId: performance.playerId,
    rating: performance.rating,
  }));
  await db.appearance.createMany({ data });
}

const TOTALS = Prisma.raw(TALLIES.map((tally) => `sum(game."${tally}")::int AS "${tally}"`).join());

/** Newest season first. */
export function loadSeasonRecords(db: Db, clubId: string): Promise<SeasonRecord[]> {
  return db.$queryRaw<SeasonRecord[]>`
    SELECT ${TOTALS}, "playerId", season, count(*)::int AS matches, avg(rating) AS rating
    FROM "Player" player JOIN "Appearance" game ON "playerId" = player.id
    WHERE "clubId" = ${clubId} GROUP BY "playerId", season ORDER BY season DESC`;
}
