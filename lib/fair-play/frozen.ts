import { defineEvent, type Db } from "@/lib/platform";

/** A club's manager was banned. It is already listed as frozen, and its lock is held. */
export const clubFrozen = defineEvent<{ clubId: string }>("club.frozen");

/** The ban was undone. The club is no longer listed as frozen, and its lock is held. */
export const clubThawed = defineEvent<{ clubId: string }>("club.thawed");

/** Those of the clubs that are frozen. */
export async function frozenAmong(db: Db, clubIds: readonly string[]): Promise<Set<string>> {
  const rows = await db.frozenClub.findMany({ where: { clubId: { in: [...clubIds] } } });
  return new Set(rows.map(({ clubId }) => clubId));
}
