import type { Db } from "@/lib/platform";
import { talliesFrom, type Performance, type SeasonRecord } from "./rules/record";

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

/** Newest season first. */
export async function loadSeasonRecords(db: Db, clubId: string): Promise<SeasonRecord[]> {
  const groups = await db.appearance.groupBy({
    by: ["playerId", "season"],
    where: { player: { clubId } },
    orderBy: { season: "desc" },
    _count: true,
    _avg: { rating: true },
    _sum: talliesFrom(() => true as const),
  });
  return groups.map(({ playerId, season, _count, _avg, _sum }) => ({
    ...talliesFrom((tally) => _sum[tally] ?? 0),
    playerId,
    season,
    matches: _count,
    rating: _avg.rating ?? 0,
  }));
}
