import { clubClosing, clubFounded } from "@/lib/clubs";
import { defineHandler, EVERYONE, refresh, type Context, type Db, type Subject } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { LEAGUE_SIZE } from "../rules/ladder/balance";
import { drawLeagues } from "../rules/ladder/draw";
import { byStanding, seasonAt } from "../rules/ladder/season";
import { drawnSeason, type StoredEntrant } from "./entrants";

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

interface Room {
  readonly id: number;
  readonly division: string;
  readonly people: number;
  readonly clubs: number;
}

/** The leagues that people don't fill, those with most people first. One found full is marked, and not counted again. */
function leaguesWithRoom(db: Db): Promise<Room[]> {
  return db.$queryRaw`
    WITH counted AS (
      SELECT id, division::text, people, clubs FROM "LadderLeague" league, LATERAL (
        SELECT count(*) FILTER (WHERE NOT "isComputer")::int AS people, count(*)::int AS clubs
        FROM "LadderPlace" WHERE "leagueId" = league.id) places
      WHERE NOT "isFull"
    ), marked AS (
      UPDATE "LadderLeague" SET "isFull" = true WHERE id = ANY(ARRAY(SELECT id FROM counted WHERE people >= ${LEAGUE_SIZE}))
    )
    SELECT * FROM counted WHERE people < ${LEAGUE_SIZE} ORDER BY people DESC, id`;
}

export const leaveLadder = defineHandler(clubClosing, async ({ db }, { clubId }) => {
  await db.ladderLeague.updateMany({ where: { places: { some: { clubId } } }, data: { isFull: false } });
});

async function openLeague({ db, worldNow }: Context): Promise<number> {
  const season = (await drawnSeason(db)) ?? seasonAt(worldNow);
  const last = await db.ladderLeague.findFirst({ where: { season, division: "bronze" }, orderBy: { number: "desc" } });
  return (await db.ladderLeague.create({ data: { season, division: "bronze", number: (last?.number ?? 0) + 1 } })).id;
}

/** A person joins the Bronze league with most people in it, taking a computer club's place if it is full. */
export const joinLadder = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  const { db } = context;
  await lockSubjects(db, [LEAGUES]);
  const rooms = await leaguesWithRoom(db);
  const spare = rooms.find(({ clubs }) => clubs < LEAGUE_SIZE);
  const room = isComputer ? spare : rooms.find(({ division }) => division === "bronze");
  const leagueId = room?.id ?? (await openLeague(context));
  if (room && room.clubs >= LEAGUE_SIZE) {
    const ousted = await db.ladderPlace.findFirstOrThrow({
      where: { leagueId, isComputer: true },
      orderBy: [{ trophies: "asc" }, { clubId: "asc" }],
    });
    const data = { leagueId: spare?.id ?? (await openLeague(context)) };
    await db.ladderPlace.updateMany({ where: { clubId: ousted.clubId }, data });
  }
  await db.ladderPlace.createMany({ data: { clubId, leagueId, isComputer } });
  if (room?.people) await refreshLeagues(context, [leagueId]);
});
