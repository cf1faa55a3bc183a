import { clubFounded } from "@/lib/clubs";
import { defineHandler, refuse, transact, type Context, type Db, type Runtime } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { seededRandom } from "@/lib/platform/rules/random";
import { MAP_RADIUS } from "../rules/map/balance";
import { CENTRE, type Cell } from "../rules/map/cells";
import { findHome, RECENT_ANCHORS, Survey, SURVEY_REACH, type Neighbour, type Settled } from "../rules/map/placement";
import { beginFirstEra } from "./arena/turning";
import { addGroundSites, ARENA_ID } from "./sites";

/** Clubs founded at once would otherwise choose cells side by side. */
const PLACING = "world:placing";
const PLACED_AT_ONCE = 500;

interface Newcomer {
  readonly id: string;
  readonly good: string;
}

function groundsAround(db: Db, { x, y }: Cell, reach = SURVEY_REACH): Promise<Neighbour[]> {
  return db.$queryRaw`
    SELECT s.x, s.y, g.good FROM "Site" s JOIN "Ground" g ON g.id = s."groundId"
    WHERE s.x BETWEEN ${x - reach} AND ${x + reach} AND s.y BETWEEN ${y - reach} AND ${y + reach}`;
}

function recentHomes(db: Db): Promise<Cell[]> {
  const select = { x: true, y: true };
  return db.site.findMany({ where: { kind: "home" }, orderBy: { number: "desc" }, take: RECENT_ANCHORS, select });
}

async function cellFor({ runtime }: Context, settled: Settled, { id, good }: Newcomer): Promise<Cell> {
  const cell = await findHome(settled, good, seededRandom(runtime.seed, "site", id));
  if (!cell) throw refuse("world.mapFull");
  return cell;
}

export const placeNewClub = defineHandler(clubFounded, async (context, { clubId }) => {
  const { db } = context;
  await lockSubjects(db, [PLACING]);
  const ground = await db.ground.findUniqueOrThrow({ where: { id: clubId }, select: { id: true, good: true } });
  const cell = await cellFor(context, { recent: await recentHomes(db), around: (at) => groundsAround(db, at) }, ground);
  await addGroundSites(context, [{ groundId: clubId, kind: "home", ...cell }]);
});

async function placeHomeless(context: Context): Promise<number> {
  const { db } = context;
  const homeless = await db.$queryRaw<Newcomer[]>`
    SELECT g.id, g.good FROM "Ground" g JOIN "Club" c ON c.id = g.id
    WHERE NOT EXISTS (SELECT FROM "Site" s WHERE s.id = g.id)
    ORDER BY c."foundedAt", c.id LIMIT ${PLACED_AT_ONCE}`;
  if (homeless.length === 0) return 0;
  const survey = new Survey(await groundsAround(db, CENTRE, MAP_RADIUS), await recentHomes(db));
  const homes = [];
  for (const ground of homeless) {
    const cell = await cellFor(context, survey, ground);
    survey.addHome({ ...cell, good: ground.good });
    homes.push({ groundId: ground.id, kind: "home" as const, ...cell });
  }
  await addGroundSites(context, homes);
  return homes.length;
}

/** Gives a place to the arena, and to the clubs of a world that is older than its map, oldest first. */
export async function prepareMap(runtime: Runtime): Promise<void> {
  await runtime.db.site.createMany({ data: { id: ARENA_ID, kind: "arena", ...CENTRE }, skipDuplicates: true });
  await beginFirstEra(runtime);
  while ((await transact(runtime, [PLACING], placeHomeless)) === PLACED_AT_ONCE);
}
