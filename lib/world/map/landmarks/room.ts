import { refuse, type Db } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { Cell } from "../../rules/map/cells";
import { claimProblem, roomAt, type LandmarkRoom } from "../../rules/map/landmarks";

export async function landmarkRoom(db: Db, clubId: string): Promise<LandmarkRoom> {
  const clubhouse = await db.building.findUnique({
    where: { groundId_kind: { groundId: clubId, kind: "clubhouse" } },
    select: { level: true },
  });
  return roomAt(clubhouse?.level ?? 0, await db.site.count({ where: { holderId: clubId } }));
}

export async function claimRefusal(db: Db, clubId: string, ground: Cell, landmark: Cell): Promise<GameError | null> {
  const problem = claimProblem(await landmarkRoom(db, clubId), [ground], landmark);
  return problem && refuse(`world.${problem.code}`, problem.params);
}
