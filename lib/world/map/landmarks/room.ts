import { refuse, type Db } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import { LANDMARK_REACH, LANDMARKS_AT } from "../../rules/map/balance";
import { distance, type Cell } from "../../rules/map/cells";

export interface LandmarkRoom {
  readonly held: number;
  readonly limit: number;
  /** The Clubhouse level that allows one more than it holds. */
  readonly nextAt: number | null;
}

export async function landmarkRoom(db: Db, clubId: string): Promise<LandmarkRoom> {
  const held = await db.site.count({ where: { holderId: clubId } });
  const clubhouse = await db.building.findUnique({
    where: { groundId_kind: { groundId: clubId, kind: "clubhouse" } },
    select: { level: true },
  });
  const limit = LANDMARKS_AT.filter((level) => level <= (clubhouse?.level ?? 0)).length;
  return { held, limit, nextAt: LANDMARKS_AT[held] ?? null };
}

/** Why supporters from `ground` couldn't claim the landmark, were they to win its stands. */
export async function claimRefusal(db: Db, clubId: string, ground: Cell, landmark: Cell): Promise<GameError | null> {
  if (distance(ground, landmark) > LANDMARK_REACH) return refuse("world.outOfReach", { reach: LANDMARK_REACH });
  const { held, limit, nextAt } = await landmarkRoom(db, clubId);
  if (held < limit) return null;
  return nextAt ? refuse("world.noRoom", { level: nextAt, held }) : refuse("world.mostLandmarks", { held });
}
