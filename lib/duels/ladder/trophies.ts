import { SIDES } from "@/lib/match/rules/pitch";
import { defineHandler } from "@/lib/platform";
import { duelSettled } from "../play/settle";
import { seasonAt } from "../rules/ladder/season";
import { refreshLeagues } from "./leagues";

/** Challenges and away days both count, whatever league the other club is in. The cabinet takes every trophy. */
export const countTrophies = defineHandler(duelSettled, async (context, duel) => {
  if (!duel.hasStakes) return;
  const { db, worldNow } = context;
  const leagueIds: number[] = [];
  for (const side of SIDES) {
    const clubId = side === "home" ? duel.defenderId : duel.attackerId;
    if (!clubId) continue;
    const gain = duel.trophies[side];
    const margin = (duel.score.home - duel.score.away) * (side === "home" ? 1 : -1);
    const places = await db.$queryRaw<{ leagueId: number }[]>`
      WITH scored AS (
        INSERT INTO "LadderScore" AS score ("clubId", season, trophies, stars, won, drawn, lost)
        SELECT ${clubId}::text, ${seasonAt(worldNow)}::int, ${gain}::int, ${side === "away" ? duel.stars : 0}::int,
          ${Number(margin > 0)}::int, ${Number(margin === 0)}::int, ${Number(margin < 0)}::int
        WHERE ${duel.ranked[side]}::boolean
        ON CONFLICT ("clubId", season) DO UPDATE SET trophies = score.trophies + excluded.trophies,
          stars = score.stars + excluded.stars, won = score.won + excluded.won, drawn = score.drawn + excluded.drawn,
          lost = score.lost + excluded.lost)
      UPDATE "LadderPlace" SET trophies = trophies + ${gain} WHERE "clubId" = ${clubId} RETURNING "leagueId"`;
    leagueIds.push(...places.map(({ leagueId }) => leagueId));
  }
  await refreshLeagues(context, leagueIds);
});
