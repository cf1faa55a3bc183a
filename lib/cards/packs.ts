import { randomBytes } from "node:crypto";
import { refresh, type Context, type Db } from "@/lib/platform";
import { OPENED_PACKS_KEPT_FOR, type PackSource } from "./rules/balance";

export const newId = (): string => randomBytes(12).toString("hex");

/** Puts sealed packs on clubs' shelves, and needs no lock. Computer clubs, and clubs that are gone, get none. */
export async function grantPacks(
  context: Context,
  source: PackSource,
  grants: readonly { readonly clubId: string; readonly count: number }[],
): Promise<string[]> {
  const { db, now } = context;
  const where = { id: { in: grants.map(({ clubId }) => clubId) }, accountId: { not: null } };
  const people = new Set((await db.club.findMany({ where, select: { id: true } })).map(({ id }) => id));
  const data = grants
    .filter(({ clubId }) => people.has(clubId))
    .flatMap(({ clubId, count }) =>
      Array.from({ length: count }, () => ({ id: newId(), clubId, source, grantedAt: new Date(now) })),
    );
  await db.pack.createMany({ data });
  context.tell([...people], refresh, { queries: ["cards"] });
  return data.map(({ id }) => id);
}

export async function forgetOpenedPacks(db: Db, now: number): Promise<void> {
  await db.pack.deleteMany({ where: { putAwayAt: { lt: new Date(now - OPENED_PACKS_KEPT_FOR) } } });
}
