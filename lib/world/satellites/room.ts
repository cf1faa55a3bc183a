import { refuse, type Db } from "@/lib/platform";
import { clubhouseForMore, satellitesAt } from "../rules/satellites/room";

interface Room {
  readonly held: number;
  /** Dealmakers on their way to found one. */
  readonly promised: number;
  readonly limit: number;
}

export async function satelliteRoom(db: Db, clubId: string): Promise<Room> {
  const held = await db.ground.count({ where: { clubId, id: { not: clubId } } });
  const promised = await db.march.count({ where: { clubId, mission: "found", leg: "out" } });
  const clubhouse = await db.building.findUnique({ where: { groundId_kind: { groundId: clubId, kind: "clubhouse" } } });
  return { held, promised, limit: satellitesAt(clubhouse?.level ?? 0) };
}

/** Whether a satellite could become the club's this instant. A Dealmaker who is still walking holds no place. */
export async function hasRoom(db: Db, clubId: string): Promise<boolean> {
  const { held, limit } = await satelliteRoom(db, clubId);
  return held < limit;
}

export async function requireRoomToFound(db: Db, clubId: string): Promise<void> {
  const { held, promised, limit } = await satelliteRoom(db, clubId);
  const taken = held + promised;
  if (taken < limit) return;
  const level = clubhouseForMore(taken);
  throw level === null ? refuse("satellite.most", { taken }) : refuse("satellite.needsClubhouse", { taken, level });
}
