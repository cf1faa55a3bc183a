import { clubFounded } from "@/lib/clubs";
import { defineHandler, refuse, transact, type Context, type Db, type Runtime } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { seededRandom } from "@/lib/platform/rules/random";
import { ARENA_CLEARING, MAP_RADIUS, NEIGHBOUR_DISTANCE } from "../rules/map/balance";
import { CENTRE, type Cell } from "../rules/map/cells";
import { spotBeside, SURVEY_REACH, type Neighbour } from "../rules/map/placement";
import { beginFirstEra } from "./arena/eras";
import { addGroundSites, ARENA_ID } from "./sites";

const PLACING = "world:placing";
const RECENT_ANCHORS = 12;
const TRIES_A_SPACING = 12;
const PLACED_AT_ONCE = 200;

function groundsAround(db: Db, { x, y }: Cell): Promise<Neighbour[]> {
  return db.$queryRaw`
    SELECT s.x, s.y, g.good FROM "Site" s JOIN "Ground" g ON g.id = s."groundId"
    WHERE s.x BETWEEN ${x - SURVEY_REACH} AND ${x + SURVEY_REACH}
      AND s.y BETWEEN ${y - SURVEY_REACH} AND ${y + SURVEY_REACH}`;
}

/** Beside the latest clubs if there is room; else further out from them; and on a crowded map, in any gap. */
async function findHome({ db, runtime }: Context, clubId: string, good: string): Promise<Cell> {
  const random = seededRandom(runtime.seed, "site", clubId);
  const recent = await db.site.findMany({
    where: { kind: "home" },
    orderBy: { number: "desc" },
    take: RECENT_ANCHORS,
    select: { x: true, y: true },
  });
  const ring = recent[0] ? Math.hypot(recent[0].x, recent[0].y) : ARENA_CLEARING;
  const onRing = Array.from({ length: TRIES_A_SPACING }, (_, step) => {
    const angle = random.next() * 2 * Math.PI;
    return { x: Math.round((ring + step) * Math.cos(angle)), y: Math.round((ring + step) * Math.sin(angle)) };
  });
  const anywhere = (): Cell[] =>
    onRing.map(() => ({ x: random.int(-MAP_RADIUS, MAP_RADIUS), y: random.int(-MAP_RADIUS, MAP_RADIUS) }));
  const rounds = [
    { spacing: NEIGHBOUR_DISTANCE.min, anchors: [...recent, ...onRing] },
    { spacing: 2, anchors: [...recent.slice(0, 1), ...anywhere()] },
    { spacing: 1, anchors: anywhere() },
  ];
  for (const { spacing, anchors } of rounds) {
    for (const anchor of anchors) {
      const cell = spotBeside({ anchor, neighbours: await groundsAround(db, anchor), good, spacing }, random);
      if (cell) return cell;
    }
  }
  throw refuse("world.mapFull");
}

async function placeHome(context: Context, { id, good }: { id: string; good: string }): Promise<void> {
  await addGroundSites(context, [{ groundId: id, kind: "home", ...(await findHome(context, id, good)) }]);
}

export const placeNewClub = defineHandler(clubFounded, async (context, { clubId }) => {
  // Clubs founded at once would otherwise choose cells side by side.
  await lockSubjects(context.db, [PLACING]);
  const select = { id: true, good: true };
  await placeHome(context, await context.db.ground.findUniqueOrThrow({ where: { id: clubId }, select }));
});

/** Gives a place to the arena, and to the clubs of a world that is older than its map, oldest first. */
export async function prepareMap(runtime: Runtime): Promise<void> {
  await runtime.db.site.createMany({ data: { id: ARENA_ID, kind: "arena", ...CENTRE }, skipDuplicates: true });
  await beginFirstEra(runtime);
  for (let placed = PLACED_AT_ONCE; placed === PLACED_AT_ONCE;) {
    placed = await transact(runtime, [PLACING], async (context) => {
      const homeless = await context.db.$queryRaw<{ id: string; good: string }[]>`
        SELECT g.id, g.good FROM "Ground" g JOIN "Club" c ON c.id = g.id
        WHERE NOT EXISTS (SELECT FROM "Site" s WHERE s.id = g.id)
        ORDER BY c."foundedAt", c.id LIMIT ${PLACED_AT_ONCE}`;
      for (const ground of homeless) await placeHome(context, ground);
      return homeless.length;
    });
  }
}
