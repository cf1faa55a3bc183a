import { missing, type Context, type Db } from "@/lib/platform";
import { settle, type Ground } from "./ground";

/** The ground that a caller means: the one named, if it is theirs, or else their home. */
export async function ownGroundId(db: Db, clubId: string, groundId = clubId): Promise<string> {
  if (groundId === clubId || (await db.ground.count({ where: { id: groundId, clubId } }))) return groundId;
  throw missing("ground.notYours");
}

export async function settleOwn(context: Context, clubId: string, groundId?: string): Promise<Ground> {
  return settle(context, await ownGroundId(context.db, clubId, groundId));
}
