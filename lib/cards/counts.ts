import type { Db } from "@/lib/platform";

const NO_COUNTS = { packsOpened: 0, pulp: 0, boughtOn: 0, bought: 0 };
type Counts = typeof NO_COUNTS;

export async function loadCounts(db: Db, clubId: string): Promise<Counts> {
  return (await db.collection.findUnique({ where: { clubId } })) ?? NO_COUNTS;
}

/** The caller holds the club's lock. */
export async function storeCounts(db: Db, clubId: string, changed: Partial<Counts>): Promise<void> {
  await db.collection.upsert({ where: { clubId }, create: { clubId, ...changed }, update: changed });
}
