import { EVERYONE, refresh, type Context, type Subject } from "@/lib/platform";
import { LEAGUE_SIZE } from "../rules/ladder/balance";
import { drawLeagues } from "../rules/ladder/draw";
import { byStanding } from "../rules/ladder/season";
import type { StoredEntrant } from "./entrants";

/** Held by whoever changes which club is in which league. */
export const LEAGUES: Subject = "ladder:leagues";

export async function refreshLeagues(context: Context, leagueIds: readonly number[]): Promise<void> {
  const where = { leagueId: { in: [...leagueIds] }, isComputer: false };
  const places = await context.db.ladderPlace.findMany({ where, select: { clubId: true } });
  context.tell(
    places.map(({ clubId }) => clubId),
    refresh,
    { queries: ["ladder"] },
  );
}

/** Replaces every league, in the same few statements however many clubs there are. Trophies and challenges stay. */
export async function redraw(context: Context, season: number, entrants: readonly StoredEntrant[]): Promise<void> {
  const { db } = context;
  const ranked = entrants.toSorted(byStanding);
  const computers = ranked.filter(({ isComputer }) => isComputer);
  const leagues = drawLeagues(
    ranked.filter(({ isComputer }) => !isComputer),
    computers.sort((one, other) => (other.levels.stadium ?? 0) - (one.levels.stadium ?? 0)).map(({ clubId }) => clubId),
  );
  await db.ladderLeague.createMany({
    data: leagues.map(({ division, number }) => ({ season, division, number })),
    skipDuplicates: true,
  });
  const seats = leagues.flatMap(({ clubIds, ...league }) => clubIds.map((id) => ({ id, ...league })));
  await db.$write`
    INSERT INTO "LadderPlace" ("clubId", "leagueId", "isComputer")
    SELECT club.id, league.id, club."accountId" IS NULL
    FROM jsonb_to_recordset(${JSON.stringify(seats)}::jsonb) AS seat(id text, division "LadderDivision", number int)
    JOIN "Club" club ON club.id = seat.id
    JOIN "LadderLeague" league ON (league.season, league.division, league.number) = (${season}::int, seat.division, seat.number)
    ON CONFLICT ("clubId") DO UPDATE SET "leagueId" = excluded."leagueId"`;
  await db.ladderLeague.deleteMany({ where: { places: { none: {} } } });
  await db.$write`
    UPDATE "LadderLeague" league
    SET "isFull" = (SELECT count(*) >= ${LEAGUE_SIZE} FROM "LadderPlace" WHERE "leagueId" = league.id AND NOT "isComputer")`;
  context.tell([EVERYONE], refresh, { queries: ["ladder"] });
}
