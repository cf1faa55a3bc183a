import type { BySide } from "@/lib/match/rules/pitch";
import { shownTime, type Reader } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { RANKED_AWAY_DAYS } from "../rules/ladder/balance";
import type { Duel } from "./duel";

/**
 * Whose league table a duel that is ending counts for. Challenges are rationed and ten supporters make an away day, so
 * a table takes only a club's first few of each world day as a visitor, and as many as a host.
 */
export async function rankedSides(reader: Reader, { kind, clubIds }: Duel): Promise<BySide<boolean>> {
  if (kind !== "awayDay") return { home: true, away: true };
  const { db, worldNow } = reader;
  const today = new Date(shownTime(reader, Math.floor(worldNow / DAY) * DAY));
  const [earlier] = await db.$queryRaw<[BySide<number>]>`
    SELECT count(*) FILTER (WHERE "defenderId" = ${clubIds.home})::int AS home,
      count(*) FILTER (WHERE "attackerId" = ${clubIds.away})::int AS away
    FROM "Duel" WHERE ("defenderId" = ${clubIds.home} OR "attackerId" = ${clubIds.away})
      AND kind = 'awayDay' AND "settledAt" >= ${today}`;
  return { home: earlier.home < RANKED_AWAY_DAYS, away: earlier.away < RANKED_AWAY_DAYS };
}
