import { clubClosing, clubFounded } from "@/lib/clubs";
import { defineHandler, type Context, type Db } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { LEAGUE_SIZE } from "../rules/ladder/balance";
import { seasonAt } from "../rules/ladder/season";
import { drawnSeason } from "./entrants";
import { LEAGUES, refreshLeagues } from "./leagues";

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
