import type { Db } from "@/lib/platform";

/** It is kept with the club, which every page reads anyway, so that one with no goals left costs no statement. */
export async function setShowsGoals(db: Db, id: string, showsGoals: boolean): Promise<void> {
  await db.club.updateMany({ where: { id }, data: { showsGoals } });
}
