import { defineEvent, emit, type Context, type Db } from "@/lib/platform";

/** A club's manager was banned. It is already listed as frozen, and its lock is held. */
export const clubFrozen = defineEvent<{ clubId: string }>("club.frozen");

/** The ban was undone. The club is no longer listed as frozen, and its lock is held. */
export const clubThawed = defineEvent<{ clubId: string }>("club.thawed");

/** Those of the clubs that are frozen. */
export async function frozenAmong(db: Db, clubIds: readonly string[]): Promise<Set<string>> {
  const rows = await db.frozenClub.findMany({ where: { clubId: { in: [...clubIds] } } });
  return new Set(rows.map(({ clubId }) => clubId));
}

/** Freezes or thaws a club, whose lock is held, unless it is so already. */
export async function setClubFrozen(context: Context, clubId: string, isFrozen: boolean): Promise<void> {
  const { db, now } = context;
  const { count } = isFrozen
    ? await db.frozenClub.createMany({ data: { clubId, since: new Date(now) }, skipDuplicates: true })
    : await db.frozenClub.deleteMany({ where: { clubId } });
  if (count > 0) await emit(context, isFrozen ? clubFrozen : clubThawed, { clubId });
}
