import { refuse, type Db } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { Cell } from "../../rules/map/cells";
import { claimProblem, roomAt, type LandmarkRoom } from "../../rules/map/landmarks";

/** Ask the answer about any of these clubs. */
async function landmarkRooms(db: Db, clubIds: readonly string[]): Promise<(clubId: string) => LandmarkRoom> {
  const rows = await db.$queryRaw<{ id: string; level: number | null; held: number }[]>`
    SELECT club.id, (SELECT level FROM "Building" WHERE "groundId" = club.id AND kind = 'clubhouse'),
      (SELECT count(*)::int FROM "Site" WHERE "holderId" = club.id) AS held
    FROM unnest(${clubIds}::text[]) club (id)`;
  return (clubId) => {
    const { level, held = 0 } = rows.find(({ id }) => id === clubId) ?? {};
    return roomAt(level ?? 0, held);
  };
}

export async function landmarkRoom(db: Db, clubId: string): Promise<LandmarkRoom> {
  return (await landmarkRooms(db, [clubId]))(clubId);
}

/** Why any of these clubs may not claim a landmark from one of its grounds. */
export async function claimRefusals(
  db: Db,
  clubIds: readonly string[],
  landmark: Cell,
): Promise<(clubId: string, ground: Cell) => GameError | null> {
  const roomOf = await landmarkRooms(db, clubIds);
  return (clubId, ground) => {
    const problem = claimProblem(roomOf(clubId), [ground], landmark);
    return problem && refuse(`world.${problem.code}`, problem.params);
  };
}
