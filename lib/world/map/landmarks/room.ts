import { refuse, type Db } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { Cell } from "../../rules/map/cells";
import { claimProblem, roomAt, type LandmarkRoom } from "../../rules/map/landmarks";

export async function landmarkRoom(db: Db, clubId: string): Promise<LandmarkRoom> {
  const [{ level, held }] = await db.$queryRaw<[{ level: number | null; held: number }]>`
    SELECT (SELECT level FROM "Building" WHERE "groundId" = ${clubId} AND kind = 'clubhouse'), count(*)::int AS held
    FROM "Site" WHERE "holderId" = ${clubId}`;
  return roomAt(level ?? 0, held);
}

export async function claimRefusal(db: Db, clubId: string, ground: Cell, landmark: Cell): Promise<GameError | null> {
  const problem = claimProblem(await landmarkRoom(db, clubId), [ground], landmark);
  return problem && refuse(`world.${problem.code}`, problem.params);
}
