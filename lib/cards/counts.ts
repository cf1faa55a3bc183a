import type { Db } from "@/lib/platform";

const NO_COUNTS = { packsOpened: 0, pulp: 0, boughtOn: 0, bought: 0 };
type Counts = typeof NO_COUNTS;

export async function loadCounts(db: Db, clubId: string): Promise<Counts> {
  const [counts] = await db.$queryRaw<Counts[]>`SELECT * FROM "Collection" WHERE "clubId" = ${clubId}`;
  return counts ?? NO_COUNTS;
}

/** The caller holds the club's lock. */
export async function storeCounts(db: Db, clubId: string, changed: Partial<Counts>): Promise<void> {
  await db.collection.upsert({ where: { clubId }, create: { clubId, ...changed }, update: changed });
}
